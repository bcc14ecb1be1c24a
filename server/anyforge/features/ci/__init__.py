"""Read and control CI: pipelines, jobs, logs and artifacts."""
