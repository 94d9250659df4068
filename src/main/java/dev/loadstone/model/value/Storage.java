package dev.loadstone.model.value;

/** How Java holds a value. Each field type has exactly one form per value, so equal values are equal in Java. */
public enum Storage {
    /** A String: char without trailing blanks, numc with all its digits, date as YYYYMMDD, time as HHMMSS. */
    TEXT,
    INT32,
    /** A long: an int8, or a dec of up to 18 digits as its unscaled value. */
    INT64,
    FLOAT64,
    /** A BigDecimal with the field's scale: a dec of more than 18 digits. */
    DECIMAL,
    /** A nested structure or table of a routine; no field of the model is held this way. */
    OBJECT
}
