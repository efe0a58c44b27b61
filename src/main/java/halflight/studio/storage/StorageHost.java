package halflight.studio.storage;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * What storage needs of the browser.
 *
 * @param shared text that all tabs see
 * @param tab text that only this tab sees, and that outlives a reload
 * @param clock milliseconds since 1970
 * @param newId a short text that no other tab will choose
 */
public record StorageHost<F>(
    TextStore shared,
    TextStore tab,
    FileStore<F> files,
    JsonCodec json,
    DoubleSupplier clock,
    Supplier<String> newId) {}
