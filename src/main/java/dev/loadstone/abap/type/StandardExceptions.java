package dev.loadstone.abap.type;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The exception classes that need no definition. */
public final class StandardExceptions {
    private static final Map<String, ClassType> STANDARD = new TreeMap<>();

    /** An error that ABAP does not let a program catch. */
    public static final ClassType FATAL = new ClassType("RUNTIME_ERROR", null, List.of(), false);
    /** A MESSAGE of type E or A, which only ERROR_MESSAGE in the call of a function module takes. */
    public static final ClassType ERROR_MESSAGE = new ClassType("ERROR_MESSAGE", FATAL, List.of(), false);

    public static final ClassType MESSAGE = new ClassType("IF_MESSAGE", null, List.of(), true);
    public static final ClassType ROOT = define(new ClassType("CX_ROOT", null, List.of(MESSAGE), false));
    private static final ClassType STATIC = define("CX_STATIC_CHECK", ROOT);
    private static final ClassType DYNAMIC = define("CX_DYNAMIC_CHECK", ROOT);
    private static final ClassType NO_CHECK = define("CX_NO_CHECK", ROOT);
    public static final ClassType ARITHMETIC = define("CX_SY_ARITHMETIC_ERROR", DYNAMIC);
    public static final ClassType ZERO_DIVIDE = define("CX_SY_ZERODIVIDE", ARITHMETIC);
    public static final ClassType OVERFLOW = define("CX_SY_ARITHMETIC_OVERFLOW", ARITHMETIC);
    public static final ClassType OUT_OF_DOMAIN = define("CX_SY_ARG_OUT_OF_DOMAIN", ARITHMETIC);
    public static final ClassType CONVERSION = define("CX_SY_CONVERSION_ERROR", DYNAMIC);
    public static final ClassType NO_NUMBER = define("CX_SY_CONVERSION_NO_NUMBER", CONVERSION);
    public static final ClassType CONVERSION_OVERFLOW = define("CX_SY_CONVERSION_OVERFLOW", CONVERSION);
    public static final ClassType ROUNDING = define("CX_SY_CONVERSION_ROUNDING", CONVERSION);
    public static final ClassType DATA_LOSS = define("CX_SY_CONVERSION_DATA_LOSS", CONVERSION);
    public static final ClassType NO_DATE = define("CX_SY_CONVERSION_NO_DATE", CONVERSION);
    public static final ClassType NO_TIME = define("CX_SY_CONVERSION_NO_TIME", CONVERSION);
    public static final ClassType NO_ENUM_VALUE = define("CX_SY_CONVERSION_NO_ENUM_VALUE", CONVERSION);
    public static final ClassType IMPORT_MISMATCH = define("CX_SY_IMPORT_MISMATCH_ERROR", DYNAMIC);
    private static final ClassType DATA_ACCESS = define("CX_SY_DATA_ACCESS_ERROR", DYNAMIC);
    public static final ClassType OUT_OF_BOUNDS = define("CX_SY_RANGE_OUT_OF_BOUNDS", DATA_ACCESS);
    private static final ClassType TABLE = define("CX_SY_ITAB_ERROR", DYNAMIC);
    public static final ClassType LINE_NOT_FOUND = define("CX_SY_ITAB_LINE_NOT_FOUND", TABLE);
    public static final ClassType DUPLICATE_KEY = define("CX_SY_ITAB_DUPLICATE_KEY", TABLE);
    public static final ClassType BAD_ARGUMENT = define("CX_SY_STRG_PAR_VAL", DYNAMIC);
    public static final ClassType INVALID_REGEX = define("CX_SY_INVALID_REGEX", define("CX_SY_REGEX", DYNAMIC));
    public static final ClassType REPLACE_LOOP = define("CX_SY_REPLACE_INFINITE_LOOP", DYNAMIC);
    public static final ClassType FIND_LOOP = define("CX_SY_FIND_INFINITE_LOOP", DYNAMIC);
    public static final ClassType MOVE_CAST = define("CX_SY_MOVE_CAST_ERROR", DYNAMIC);
    public static final ClassType NO_REFERENCE = define("CX_SY_REF_IS_INITIAL", DYNAMIC);
    private static final ClassType OPEN_SQL = define("CX_SY_OPEN_SQL_ERROR", define("CX_SY_SQL_ERROR", DYNAMIC));
    public static final ClassType SQL_CALCULATION = define("CX_SY_OPEN_SQL_DB", OPEN_SQL);
    private static final ClassType DYNAMIC_SQL = define("CX_SY_DYNAMIC_OSQL_ERROR", OPEN_SQL);
    public static final ClassType SQL_SYNTAX = define("CX_SY_DYNAMIC_OSQL_SYNTAX", DYNAMIC_SQL);
    public static final ClassType SQL_SEMANTICS = define("CX_SY_DYNAMIC_OSQL_SEMANTICS", DYNAMIC_SQL);
    public static final ClassType UNKNOWN_CAST = define(
            "CX_SY_ASSIGN_CAST_UNKNOWN_TYPE", define("CX_SY_ASSIGN_CAST_ERROR", define("CX_SY_ASSIGN_ERROR", DYNAMIC)));
    private static final ClassType CREATE = define("CX_SY_CREATE_ERROR", DYNAMIC);
    public static final ClassType CREATE_DATA = define("CX_SY_CREATE_DATA_ERROR", CREATE);
    public static final ClassType CREATE_OBJECT = define("CX_SY_CREATE_OBJECT_ERROR", CREATE);
    private static final ClassType CALL = define("CX_SY_DYN_CALL_ERROR", DYNAMIC);
    public static final ClassType NO_FUNCTION = define("CX_SY_DYN_CALL_ILLEGAL_FUNC", CALL);
    public static final ClassType NO_CLASS = define("CX_SY_DYN_CALL_ILLEGAL_CLASS", CALL);
    public static final ClassType NO_METHOD = define("CX_SY_DYN_CALL_ILLEGAL_METHOD", CALL);
    public static final ClassType NO_FORM = define("CX_SY_DYN_CALL_ILLEGAL_FORM", CALL);
    public static final ClassType NO_PROGRAM = define("CX_SY_PROGRAM_NOT_FOUND", DYNAMIC);
    private static final ClassType PARAMETER = define("CX_SY_DYN_CALL_PARAMETER_ERROR", CALL);
    public static final ClassType PARAMETER_TYPE = define("CX_SY_DYN_CALL_ILLEGAL_TYPE", PARAMETER);
    public static final ClassType PARAMETER_MISSING = define("CX_SY_DYN_CALL_PARAM_MISSING", PARAMETER);
    public static final ClassType PARAMETER_UNKNOWN = define("CX_SY_DYN_CALL_PARAM_NOT_FOUND", PARAMETER);
    public static final ClassType FAULTY_WHERE = define("CX_SY_ITAB_DYN_LOOP", TABLE);
    public static final ClassType FAULTY_ORDER =
            define("CX_SY_DYN_TABLE_ILL_COMP_VAL", define("CX_SY_DYN_TABLE_ERROR", DYNAMIC));
    private static final ClassType TYPE_CREATION = define("CX_SY_TYPE_CREATION", DYNAMIC);
    public static final ClassType STRUCTURE_CREATION = define("CX_SY_STRUCT_CREATION", TYPE_CREATION);
    public static final ClassType COMPONENT_NAME = define("CX_SY_STRUCT_COMP_NAME", STRUCTURE_CREATION);
    public static final ClassType COMPONENT_TYPE = define("CX_SY_STRUCT_COMP_TYPE", STRUCTURE_CREATION);
    public static final ClassType STRUCTURE_ATTRIBUTES = define("CX_SY_STRUCT_ATTRIBUTES", STRUCTURE_CREATION);
    public static final ClassType TABLE_CREATION = define("CX_SY_TABLE_CREATION", TYPE_CREATION);
    public static final ClassType INVALID_RANGE =
            define("CX_PARAMETER_INVALID_RANGE", define("CX_PARAMETER_INVALID", DYNAMIC));
    public static final ClassType SKIP_RECORD = define("CX_RSROUT_SKIP_RECORD", STATIC);
    public static final ClassType SKIP_VALUE = define("CX_RSROUT_SKIP_VAL", STATIC);
    public static final ClassType ABORT = define("CX_RSROUT_ABORT", STATIC);

    static {
        define("CX_RSBK_ERRORCOUNT", STATIC);
        define("CX_RS_ERROR", STATIC);
        define("CX_SY_NO_HANDLER", NO_CHECK);
        define("CX_SY_REGEX_TOO_COMPLEX", DYNAMIC);
    }

    private StandardExceptions() {}

    private static ClassType define(String name, ClassType parent) {
        return define(new ClassType(name, parent, List.of(), false));
    }

    private static ClassType define(ClassType type) {
        STANDARD.put(type.name(), type);
        return type;
    }

    /** By their upper-case names. */
    public static Map<String, ClassType> standard() {
        return Collections.unmodifiableMap(STANDARD);
    }
}
