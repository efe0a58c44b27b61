package halflight.studio.storage.web;

import halflight.platform.Failure;

/** Why either kind of storage refused, and what to do about it. */
final class StorageErrors {
  private StorageErrors() {}

  static String explain(Failure refusal) {
    return switch (refusal.getName()) {
      case "QuotaExceededError" ->
          "this browser's storage is full. Delete earlier work under Looks to make room.";
      case "SecurityError", "NotAllowedError", "InvalidStateError", "ReferenceError", "TypeError" ->
          "this browser forbids storage for this page. Allow site data, or leave private browsing.";
      default -> "this browser's storage failed (" + refusal.getMessage() + ").";
    };
  }
}
