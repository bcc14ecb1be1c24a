from anyforge.features.search.port import FileLabel, Search
from anyforge.features.wiki.forgejo import names
from anyforge.forges.adapter import BaseAdapter


class ForgejoSearch(BaseAdapter, Search):
    def page_in(self, file: str) -> FileLabel | None:
        if not file.endswith(names.EXTENSION):
            return None
        name = names.name_of_file(file)
        title = names.title_of_name(name)
        # The forge neither lists nor edits a page in a folder, so it goes by its path.
        return FileLabel(title, path=file) if "/" in file else FileLabel(title, page_name=name)
