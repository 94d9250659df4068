package dev.loadstone.data.row;

import dev.loadstone.model.value.Storage;

/** A storage form in generated source; the constant is its letter in a row class's name. */
public enum SlotForm {
    S(Storage.TEXT, "String", "text"),
    I(Storage.INT32, "int", "int32"),
    L(Storage.INT64, "long", "int64"),
    D(Storage.FLOAT64, "double", "float64"),
    B(Storage.DECIMAL, "java.math.BigDecimal", "decimal"),
    O(Storage.OBJECT, "Object", "object");

    private final Storage storage;
    private final String javaType;
    private final String getter;

    SlotForm(Storage storage, String javaType, String getter) {
        this.storage = storage;
        this.javaType = javaType;
        this.getter = getter;
    }

    public static SlotForm of(Storage storage) {
        return switch (storage) {
            case TEXT -> S;
            case INT32 -> I;
            case INT64 -> L;
            case FLOAT64 -> D;
            case DECIMAL -> B;
            case OBJECT -> O;
        };
    }

    public Storage storage() {
        return storage;
    }

    public String javaType() {
        return javaType;
    }

    public String getter() {
        return getter;
    }

    public String setter() {
        return "set" + Character.toUpperCase(getter.charAt(0)) + getter.substring(1);
    }
}
