import posixpath

from anyforge.features.search.port import FileLabel, Search
from anyforge.features.wiki.gitlab import EXTENSIONS
from anyforge.forges.gitlab.adapter import GitLabAdapter

PAGE_EXTENSIONS = tuple(extension for group in EXTENSIONS.values() for extension in group)


class GitLabSearch(GitLabAdapter, Search):
    def page_in(self, file: str) -> FileLabel | None:
        stem, extension = posixpath.splitext(file)
        if extension.lower() not in PAGE_EXTENSIONS:
            return None
        return FileLabel(f"{stem}\n{stem.replace('-', ' ')}", page_name=stem.replace(" ", "-"))
