package org.mpiconform.cli.needs;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** What a test needs beyond a JDK. Without it the test is skipped, and named; with {@code CI=true} it fails. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(NeedsCondition.class)
public @interface Needs {
    /** Names as {@code --impl} takes them. */
    String[] libraries() default {};

    /** Commands on the PATH; {@code "a|b"} is content with either. */
    String[] programs() default {};
}
