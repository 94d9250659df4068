package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import org.jspecify.annotations.Nullable;

/** Where a target field's value comes from. */
public record Rule(Derivation derivation, Aggregation aggregation) {

    public static Rule of(Derivation derivation) {
        return new Rule(derivation, Aggregation.OVERWRITE);
    }

    public static Rule direct(Name field) {
        return of(new Direct(field, null));
    }

    public sealed interface Derivation {
        /** Whether it can give anything but the initial value. */
        default boolean givesValue() {
            return switch (this) {
                case Direct ignored -> true;
                case Constant ignored -> true;
                case FromLookup ignored -> true;
                case Formula ignored -> true;
                case Routine ignored -> true;
                case Initial ignored -> false;
                case NoUpdate ignored -> false;
            };
        }
    }

    /** Copies one field, of the source row or of a lookup's row. */
    public sealed interface Copy extends Derivation {
        Name field();

        @Nullable
        TimeConversion time();
    }

    public sealed interface Coded extends Derivation {
        String code();

        Coded withCode(String newCode);
    }

    public record Direct(Name field, @Nullable TimeConversion time) implements Copy {}

    public record Constant(String text) implements Derivation {}

    public record FromLookup(
            Name lookup, Name field, @Nullable TimeConversion time) implements Copy {}

    public record Formula(String code) implements Coded {
        @Override
        public Coded withCode(String newCode) {
            return new Formula(newCode);
        }
    }

    public record Routine(String code) implements Coded {
        @Override
        public Coded withCode(String newCode) {
            return new Routine(newCode);
        }
    }

    public record Initial() implements Derivation {}

    /** A stored value stays, in the rows where the end routine does not set the field. */
    public record NoUpdate() implements Derivation {}
}
