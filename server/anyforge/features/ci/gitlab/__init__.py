from anyforge.features.ci.gitlab.artifacts import Artifacts
from anyforge.features.ci.gitlab.control import PipelineControl
from anyforge.features.ci.gitlab.conversion import status_of

__all__ = ["GitLabPipelines", "status_of"]


class GitLabPipelines(PipelineControl, Artifacts):
    pass
