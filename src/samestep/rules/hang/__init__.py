"""Why a job is stuck, or why it died.

`jobs` sorts processes into jobs and ranks, `activity` says what each rank is doing, and `graph` who waits for whom.
`diagnose` hands the root of that graph, or its cycle, to the module that knows such causes.
"""
