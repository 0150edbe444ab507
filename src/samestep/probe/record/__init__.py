"""Recording: fingerprints of what a job computes, step by step."""
