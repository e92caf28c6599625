extends:
  - recommended-strict
telemetry: off
rules:
  # The health checks take no input that could be refused.
  operation-4xx-response: off
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
