package dev.loadstone.abap.migration;

/** Something that a routine uses but does not define, and that the model or a library has to supply. */
public record Need(Kind kind, String name) implements Comparable<Need> {

    public enum Kind {
        TABLE("tables"),
        TYPE("types"),
        FUNCTION("function modules"),
        CLASS("classes"),
        FORM("forms"),
        MACRO("macros"),
        PROGRAM("programs"),
        /** Most often a variable of the transformation's global part. */
        NAME("other names");

        private final String plural;

        Kind(String plural) {
            this.plural = plural;
        }

        public String plural() {
            return plural;
        }
    }

    @Override
    public int compareTo(Need other) {
        return kind != other.kind ? kind.compareTo(other.kind) : name.compareTo(other.name);
    }
}
