pages:
  /healthz:
    summary: Say that the process is alive
    description: Never queues, and stays 200 during a shutdown.
    reply: Health
  /readyz:
    summary: Say whether new work is welcome
    description: Never queues. It is `busy` from the moment that a shutdown begins.
    reply: Health
    errors: [busy]
  /metrics:
    summary: Report metrics for Prometheus
    description: Requests, latencies, search nodes, the queue, connections and memory. Never queues.
    other_replies: { text/plain: The Prometheus text format. }
  /openapi.yaml:
    summary: Describe the API
    description: This document.
    other_replies: { application/yaml: OpenAPI 3.1. }
  /openapi.json:
    summary: Describe the API in JSON
    description: This document, for programs that have no YAML parser.
    reply: Description
schemas:
  Description: { type: object, description: OpenAPI 3.1. }
  Health:
    type: object
    required: [status]
    properties:
      status: { const: ok }
