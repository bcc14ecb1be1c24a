"""Convert GitLab's file diffs, which commits, comparisons and merge requests share."""

from anyforge.text.diffs import FileDiff, Status
from anyforge_api.gitlab import models

CUT = "GitLab left out its lines; get_file_content reads the file"
OVERFLOW = "GitLab stopped at its diff limits, so changed files may be absent. get_file_content reads any file."


def file_diff(found: models.Diff) -> FileDiff:
    status: Status = "added" if found.new_file else "deleted" if found.deleted_file else "modified"
    path, text = found.new_path or found.old_path or "", found.diff or ""
    file = FileDiff(
        path=path,
        old_path=found.old_path or path,
        status="renamed" if found.renamed_file else status,
        modes=(None if found.new_file else found.a_mode, None if found.deleted_file else found.b_mode),
        generated=bool(found.generated_file),
        takes_comments=not found.too_large,
    )
    # Old versions put the file's names before the first hunk.
    _, start, hunks = f"\n{text}".partition("\n@@ ")
    if start:
        file.take(f"@@ {hunks}")
    elif "Binary files " in text:
        file.binary = True
    elif found.too_large or found.collapsed or (file.status == "modified" and not file.mode_change):
        file.missing = CUT
    elif found.too_large is None and file.status != "modified":
        # Versions without the two flags send a cut file just as they send one with no changed lines.
        file.missing = f"no changed lines, or {CUT}"
    else:
        file.take("")
    return file
