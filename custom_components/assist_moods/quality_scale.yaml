# A self-assessment. Only core integrations are graded, so the manifest claims no tier.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: No entity is polled.
  brands: done
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: Reminders must ring while the agent or voice is down, so a Repair reports that instead.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner:
    status: exempt
    comment: >-
      There is no public repository yet, so no account can own it. docs/releasing.md says where the
      owner goes.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There are no credentials.
  test-coverage:
    status: exempt
    comment: >-
      95% of every module is not claimed. The rule counts tests in one process, while installing,
      crashes and real satellites are tested in tests/live, on a Home Assistant in a process of its
      own, where coverage is not measured.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: It wraps entities, and has nothing to find on the network.
  discovery-update-info:
    status: exempt
    comment: There is no discovery.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: It talks to no device itself.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: An entry has exactly one device.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely wanted.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: An entry has exactly one device.

  # Platinum
  async-dependency:
    status: exempt
    comment: Its one requirement, numpy, does no I/O.
  inject-websession:
    status: exempt
    comment: It makes no HTTP requests.
  strict-typing: done
