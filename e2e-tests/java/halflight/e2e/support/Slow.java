package halflight.e2e.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A test that {@code mvn verify} leaves out. It runs with {@code -Pall}, as in CI, or by name. */
@Tag("slow")
@Retention(RetentionPolicy.RUNTIME)
public @interface Slow {}
