package dev.loadstone.abap.type;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A class of exceptions, with its place in the hierarchy. */
public record ExceptionClass(String name, @Nullable ExceptionClass parent) {
    private static final Map<String, ExceptionClass> STANDARD = new TreeMap<>();

    /** An error that ABAP does not let a program catch. */
    public static final ExceptionClass FATAL = new ExceptionClass("RUNTIME_ERROR", null);

    public static final ExceptionClass ROOT = define("CX_ROOT", null);
    private static final ExceptionClass STATIC = define("CX_STATIC_CHECK", ROOT);
    private static final ExceptionClass DYNAMIC = define("CX_DYNAMIC_CHECK", ROOT);
    private static final ExceptionClass NO_CHECK = define("CX_NO_CHECK", ROOT);
    public static final ExceptionClass ARITHMETIC = define("CX_SY_ARITHMETIC_ERROR", DYNAMIC);
    public static final ExceptionClass ZERO_DIVIDE = define("CX_SY_ZERODIVIDE", ARITHMETIC);
    public static final ExceptionClass OVERFLOW = define("CX_SY_ARITHMETIC_OVERFLOW", ARITHMETIC);
    public static final ExceptionClass OUT_OF_DOMAIN = define("CX_SY_ARG_OUT_OF_DOMAIN", ARITHMETIC);
    public static final ExceptionClass CONVERSION = define("CX_SY_CONVERSION_ERROR", DYNAMIC);
    public static final ExceptionClass NO_NUMBER = define("CX_SY_CONVERSION_NO_NUMBER", CONVERSION);
    public static final ExceptionClass CONVERSION_OVERFLOW = define("CX_SY_CONVERSION_OVERFLOW", CONVERSION);
    public static final ExceptionClass ROUNDING = define("CX_SY_CONVERSION_ROUNDING", CONVERSION);
    public static final ExceptionClass DATA_LOSS = define("CX_SY_CONVERSION_DATA_LOSS", CONVERSION);
    public static final ExceptionClass NO_DATE = define("CX_SY_CONVERSION_NO_DATE", CONVERSION);
    public static final ExceptionClass NO_TIME = define("CX_SY_CONVERSION_NO_TIME", CONVERSION);
    private static final ExceptionClass DATA_ACCESS = define("CX_SY_DATA_ACCESS_ERROR", DYNAMIC);
    public static final ExceptionClass OUT_OF_BOUNDS = define("CX_SY_RANGE_OUT_OF_BOUNDS", DATA_ACCESS);
    private static final ExceptionClass TABLE = define("CX_SY_ITAB_ERROR", DYNAMIC);
    public static final ExceptionClass LINE_NOT_FOUND = define("CX_SY_ITAB_LINE_NOT_FOUND", TABLE);
    public static final ExceptionClass DUPLICATE_KEY = define("CX_SY_ITAB_DUPLICATE_KEY", TABLE);
    public static final ExceptionClass BAD_ARGUMENT = define("CX_SY_STRG_PAR_VAL", DYNAMIC);
    public static final ExceptionClass INVALID_REGEX = define("CX_SY_INVALID_REGEX", define("CX_SY_REGEX", DYNAMIC));
    public static final ExceptionClass REPLACE_LOOP = define("CX_SY_REPLACE_INFINITE_LOOP", DYNAMIC);
    public static final ExceptionClass FIND_LOOP = define("CX_SY_FIND_INFINITE_LOOP", DYNAMIC);
    public static final ExceptionClass MOVE_CAST = define("CX_SY_MOVE_CAST_ERROR", DYNAMIC);
    public static final ExceptionClass NO_REFERENCE = define("CX_SY_REF_IS_INITIAL", DYNAMIC);
    public static final ExceptionClass SKIP_RECORD = define("CX_RSROUT_SKIP_RECORD", STATIC);
    public static final ExceptionClass SKIP_VALUE = define("CX_RSROUT_SKIP_VAL", STATIC);
    public static final ExceptionClass ABORT = define("CX_RSROUT_ABORT", STATIC);

    static {
        define("CX_RSBK_ERRORCOUNT", STATIC);
        define("CX_RS_ERROR", STATIC);
        define("CX_SY_OPEN_SQL_DB", define("CX_SY_OPEN_SQL_ERROR", define("CX_SY_SQL_ERROR", DYNAMIC)));
        define("CX_SY_NO_HANDLER", NO_CHECK);
        define("CX_SY_REGEX_TOO_COMPLEX", DYNAMIC);
        define("CX_SY_ASSIGN_CAST_ERROR", define("CX_SY_ASSIGN_ERROR", DYNAMIC));
        define("CX_SY_CREATE_DATA_ERROR", DYNAMIC);
        define("CX_SY_DYN_CALL_ERROR", DYNAMIC);
        define("CX_PARAMETER_INVALID_RANGE", define("CX_PARAMETER_INVALID", DYNAMIC));
    }

    private static ExceptionClass define(String name, @Nullable ExceptionClass parent) {
        ExceptionClass defined = new ExceptionClass(name, parent);
        STANDARD.put(name, defined);
        return defined;
    }

    /** The classes that need no definition, by their upper-case names. */
    public static Map<String, ExceptionClass> standard() {
        return Collections.unmodifiableMap(STANDARD);
    }

    public boolean isA(ExceptionClass other) {
        return name.equals(other.name) || (parent != null && parent.isA(other));
    }

    @Override
    public String toString() {
        return name;
    }
}
