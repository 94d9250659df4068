package dev.loadstone.abap.type;

/** The type of a value that generated code handles but that no ABAP variable can hold. */
public record Internal(Class<?> javaType) implements Type {
    public static final Internal BOOLEAN = new Internal(boolean.class);
    public static final Internal VOID = new Internal(void.class);
    public static final Internal OPAQUE = new Internal(Object.class);

    @Override
    public Category category() {
        return Category.INTERNAL;
    }

    @Override
    public String toString() {
        return equals(BOOLEAN) ? "condition" : "object";
    }
}
