interactions:
- request:
    body: '{"name":"ta3902cd-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/user/repos
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta3902cd-1","full_name":"alice/ta3902cd-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/languages","html_url":"http://127.0.0.1:43895/alice/ta3902cd-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1","link":"","ssh_url":"root@localhost:alice/ta3902cd-1.git","clone_url":"http://127.0.0.1:43895/alice/ta3902cd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:04Z","updated_at":"2027-01-02T13:12:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta3902cd-1","full_name":"alice/ta3902cd-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/languages","html_url":"http://127.0.0.1:43895/alice/ta3902cd-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1","link":"","ssh_url":"root@localhost:alice/ta3902cd-1.git","clone_url":"http://127.0.0.1:43895/alice/ta3902cd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:04Z","updated_at":"2027-01-02T13:12:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/page/Home
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

        '
    headers:
      content-length:
      - '106'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"content_base64":"djA=","message":"Create Home","title":"Home"}'
    headers:
      content-length:
      - '64'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/ta3902cd-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"829a15331990237716975d8d569b64f80c88b9a8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:04Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:04Z"},"message":"Create
        Home\n"},"content_base64":"djA=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '440'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/ta3902cd-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"f87be4c0a696adc6f6e7fbe21ac8a29c11271cd5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        55"},"content_base64":"djU1","commit_count":56,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '435'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/revisions/Home?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"f87be4c0a696adc6f6e7fbe21ac8a29c11271cd5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        55"},{"sha":"9193140cb324885689daec08c7ec28c4bcc928f6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        54"},{"sha":"8341f8a480165c5d42fc1c3da4b446b314cc9ab5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        53"},{"sha":"01239b026d752788e96f45505a9736a964f86fe7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        52"},{"sha":"f78c0571fc1f027faabd7120f0e7f0012ae29318","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        51"},{"sha":"c47a40c731db067b56f637fe8a6566ed17ee42cb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        50"},{"sha":"86ff562fd599dc24777a21d88090b56b67ec5959","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        49"},{"sha":"52abcc16b266c18bbe06f74ab8b41e6520669efd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        48"},{"sha":"09ea18c3f724ec4e5089eb412f0a3304614dc183","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        47"},{"sha":"d43ee452cbb3f3a8b9d7f4570e5a1acb0531e971","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        46"},{"sha":"de55f0431c6871ac34086651aa12fdb776e949ee","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        45"},{"sha":"5d47e2ac53b9d199e3ff63081fb6be26403430c1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        44"},{"sha":"9f738831bff1c167df9f121f1ac5fb127dab194d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        43"},{"sha":"74bb8246922b9e2135b030dc92f02607ee4a0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        42"},{"sha":"27d1dce0dc932cfe562afefe7afd0f29ebe11bc9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        41"},{"sha":"0b27e6dd29dcf4bd1dcb06346ee8f55388bb8122","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        40"},{"sha":"c348acd33cd2f78ee1408ae46ade9029ac1bc33c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        39"},{"sha":"864232ce7fc8a97eaec171773e7228054f95b22b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        38"},{"sha":"4c3f4f14c92e387ac4e37071e9e6c92ad5f2b800","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        37"},{"sha":"7fbf0cc511d72a2222da38a1cd67dcb11d05351d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        36"},{"sha":"2678508161ddf6be927d5b8042f928df815513d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        35"},{"sha":"4ad67b3c7fc139bf2e28769aba6d3dd8e8ee9f94","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        34"},{"sha":"3108f1997f741c270b29bfad9905f86d6317f575","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        33"},{"sha":"84a3e051488b14030782906102438bc639f451ec","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        32"},{"sha":"370481a64dad8f18d349e708fa50c0daf82851de","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        31"},{"sha":"e120f94ebbf49e8be5e9e7bee05b8f084cdc0aee","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        30"},{"sha":"687a1a9b1fe680a1edc82bd946b516d0dbf4d7c8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        29"},{"sha":"4fe7441f0aad6b12edff91c8f9a469e232b00577","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        28"},{"sha":"da328ae3ed2f3b1f5facd925d17d42a2dcdfbe2d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        27"},{"sha":"d806b54e85dc67ff7bfa45680635eb84584e1c7e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        26"},{"sha":"dea3617114d86ef36e3968bbe8bd56a544d890b7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        25"},{"sha":"a213d3b59d5ea80aa69d1a5cef53e922f547b566","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        24"},{"sha":"fd8fb51ac294825248e860db34a8b438e4aaf9b8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        23"},{"sha":"0cb8eaeeec3117c3e18442b1a10394ce853d0a11","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        22"},{"sha":"da1ae4fda358ed672680e8bc64f95966c2e40b61","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        21"},{"sha":"0536b6fd25d29ab38cd9b3c4ee26ad86a5f27335","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        20"},{"sha":"ccf54d03958267fe574d6333ecb8945f1ec8e12e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        19"},{"sha":"6164020e54d531615dd8b7597993988cb87c15d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        18"},{"sha":"c2fa1e0185b944bf888e6b60ee42cf11b67f7e1f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        17"},{"sha":"2746c1b4be95405c3aade5b3dc4be3c47da396db","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        16"},{"sha":"3a15ff71bb509e9513de2aa5205a9e3ae94773c3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        15"},{"sha":"7f5b654cda5d3b776a60519cc3ba51d524ba7fd1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        14"},{"sha":"f8c1ec6a0206582aedb38e52c32606afa2fb53fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        13"},{"sha":"47c80190403bbfde22d4833bf4869c3fc5374fb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        12"},{"sha":"dc990f8ac131200b223b2bcc2b44c85608db735a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        11"},{"sha":"a52f41a2437fc2d000196a8af395bf13bff8c9c9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        10"},{"sha":"815280804c7366276aba098048f691dd9b7cb4e5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        9"},{"sha":"da59093a850451b2b4115aa33e7675fae6344270","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        8"},{"sha":"0ba37b2a569865e11a821b792aca0d0ac98e0ea9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        7"},{"sha":"61538cde5332ff24450f365fb1f9e2af1e8894a6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        6"}],"count":56}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '56'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/ta3902cd-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"f87be4c0a696adc6f6e7fbe21ac8a29c11271cd5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        55"},"content_base64":"djU1","commit_count":56,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '435'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/revisions/Home?page=2&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"6a99ad2ee52f1c76c27968de0b4d4fa542adadb4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        5"},{"sha":"a962ad44c702f5520170d6322614c98fa4848e00","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        4"},{"sha":"10b3a2de26a34d39918fbb5f08bf6af30bf691ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        3"},{"sha":"57f9d144aa4afed2dfba3bf2e3c560d935bf5647","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        2"},{"sha":"13ea72bfe18fae31bc93994b4147ebe5de65c070","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        1"},{"sha":"829a15331990237716975d8d569b64f80c88b9a8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:04Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:04Z"},"message":"Create
        Home\n"}],"count":56}

        '
    headers:
      content-length:
      - '1568'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '56'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/ta3902cd-1/wiki/revisions/Home?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"f87be4c0a696adc6f6e7fbe21ac8a29c11271cd5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        55"},{"sha":"9193140cb324885689daec08c7ec28c4bcc928f6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        54"},{"sha":"8341f8a480165c5d42fc1c3da4b446b314cc9ab5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        53"},{"sha":"01239b026d752788e96f45505a9736a964f86fe7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        52"},{"sha":"f78c0571fc1f027faabd7120f0e7f0012ae29318","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        51"},{"sha":"c47a40c731db067b56f637fe8a6566ed17ee42cb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        50"},{"sha":"86ff562fd599dc24777a21d88090b56b67ec5959","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        49"},{"sha":"52abcc16b266c18bbe06f74ab8b41e6520669efd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        48"},{"sha":"09ea18c3f724ec4e5089eb412f0a3304614dc183","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        47"},{"sha":"d43ee452cbb3f3a8b9d7f4570e5a1acb0531e971","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        46"},{"sha":"de55f0431c6871ac34086651aa12fdb776e949ee","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        45"},{"sha":"5d47e2ac53b9d199e3ff63081fb6be26403430c1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        44"},{"sha":"9f738831bff1c167df9f121f1ac5fb127dab194d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        43"},{"sha":"74bb8246922b9e2135b030dc92f02607ee4a0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        42"},{"sha":"27d1dce0dc932cfe562afefe7afd0f29ebe11bc9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        41"},{"sha":"0b27e6dd29dcf4bd1dcb06346ee8f55388bb8122","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        40"},{"sha":"c348acd33cd2f78ee1408ae46ade9029ac1bc33c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        39"},{"sha":"864232ce7fc8a97eaec171773e7228054f95b22b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        38"},{"sha":"4c3f4f14c92e387ac4e37071e9e6c92ad5f2b800","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        37"},{"sha":"7fbf0cc511d72a2222da38a1cd67dcb11d05351d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        36"},{"sha":"2678508161ddf6be927d5b8042f928df815513d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        35"},{"sha":"4ad67b3c7fc139bf2e28769aba6d3dd8e8ee9f94","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        34"},{"sha":"3108f1997f741c270b29bfad9905f86d6317f575","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        33"},{"sha":"84a3e051488b14030782906102438bc639f451ec","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        32"},{"sha":"370481a64dad8f18d349e708fa50c0daf82851de","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        31"},{"sha":"e120f94ebbf49e8be5e9e7bee05b8f084cdc0aee","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        30"},{"sha":"687a1a9b1fe680a1edc82bd946b516d0dbf4d7c8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        29"},{"sha":"4fe7441f0aad6b12edff91c8f9a469e232b00577","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        28"},{"sha":"da328ae3ed2f3b1f5facd925d17d42a2dcdfbe2d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        27"},{"sha":"d806b54e85dc67ff7bfa45680635eb84584e1c7e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        26"},{"sha":"dea3617114d86ef36e3968bbe8bd56a544d890b7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        25"},{"sha":"a213d3b59d5ea80aa69d1a5cef53e922f547b566","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        24"},{"sha":"fd8fb51ac294825248e860db34a8b438e4aaf9b8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        23"},{"sha":"0cb8eaeeec3117c3e18442b1a10394ce853d0a11","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        22"},{"sha":"da1ae4fda358ed672680e8bc64f95966c2e40b61","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        21"},{"sha":"0536b6fd25d29ab38cd9b3c4ee26ad86a5f27335","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        20"},{"sha":"ccf54d03958267fe574d6333ecb8945f1ec8e12e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        19"},{"sha":"6164020e54d531615dd8b7597993988cb87c15d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        18"},{"sha":"c2fa1e0185b944bf888e6b60ee42cf11b67f7e1f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        17"},{"sha":"2746c1b4be95405c3aade5b3dc4be3c47da396db","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        16"},{"sha":"3a15ff71bb509e9513de2aa5205a9e3ae94773c3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        15"},{"sha":"7f5b654cda5d3b776a60519cc3ba51d524ba7fd1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        14"},{"sha":"f8c1ec6a0206582aedb38e52c32606afa2fb53fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        13"},{"sha":"47c80190403bbfde22d4833bf4869c3fc5374fb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        12"},{"sha":"dc990f8ac131200b223b2bcc2b44c85608db735a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        11"},{"sha":"a52f41a2437fc2d000196a8af395bf13bff8c9c9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        10"},{"sha":"815280804c7366276aba098048f691dd9b7cb4e5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        9"},{"sha":"da59093a850451b2b4115aa33e7675fae6344270","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        8"},{"sha":"0ba37b2a569865e11a821b792aca0d0ac98e0ea9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        7"},{"sha":"61538cde5332ff24450f365fb1f9e2af1e8894a6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:05Z"},"message":"Edit
        6"}],"count":56}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '56'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
