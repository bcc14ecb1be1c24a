- reason: The route takes several statuses.
  query: GET /repos/{owner}/{repo}/actions/runs
  retype: {status: [string]}
- reason: From 1.26 the reply names the run on request. Before, it is empty.
  query: POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches
  add: {return_run_details: boolean}
- reason: From 1.26.
  define: RunDetails
  add: {workflow_run_id: integer, html_url: string, run_url: string}
- reason: From 1.26.
  reply: POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches
  returns: RunDetails
- reason: From 1.26.
  operation: POST /repos/{owner}/{repo}/actions/runs/{run}/rerun-failed-jobs
  integers: [run]
- reason: From 1.26.
  operation: POST /repos/{owner}/{repo}/actions/runs/{run}/jobs/{job_id}/rerun
  integers: [run, job_id]
  returns: ActionWorkflowJob
- reason: From 1.27.
  operation: GET /repos/{owner}/{repo}/actions/runs/{run}/attempts/{attempt}/jobs
  integers: [run, attempt]
  add: {page: integer, limit: integer}
  returns: ActionWorkflowJobsResponse
