package dev.loadstone.app.ui.code;

import dev.loadstone.model.definition.RoutineKind;
import java.util.List;

/** Where code runs, which decides what it sees. */
public enum RoutinePlace {
    GLOBAL(
            "Global declarations",
            "Declarations that all routines share. DATA lives for one package, CLASS-DATA for one worker."),
    GLOBAL_2("Second global part", "FORMs, and data that lives as long as a worker."),
    START("Start routine", "CHANGING SOURCE_PACKAGE TYPE _ty_t_SC_1, MONITOR"),
    FIELD("Field routine", "IMPORTING SOURCE_FIELDS TYPE _ty_s_SC_1 EXPORTING RESULT, MONITOR"),
    END("End routine", "CHANGING RESULT_PACKAGE TYPE _ty_t_TG_1, MONITOR"),
    EXPERT(
            "Expert routine",
            "IMPORTING SOURCE_PACKAGE TYPE _ty_t_SC_1 EXPORTING RESULT_PACKAGE TYPE _ty_t_TG_1, MONITOR"),
    EXIT("Exit", "IMPORTING i_datasource, i_updmode, i_t_select, i_t_fields CHANGING c_t_data, c_t_messages"),
    FILTER("Filter routine", "TABLES l_t_range (fieldname, sign, option, low, high) CHANGING p_subrc"),
    LIBRARY("Library", "FORMs, function modules and classes, or text for INCLUDE."),
    FORMULA("Formula", "FIELD, LOOKUP.FIELD, 'text', IF(…)");

    private final String title;
    private final String signature;

    RoutinePlace(String title, String signature) {
        this.title = title;
        this.signature = signature;
    }

    public static RoutinePlace of(RoutineKind kind) {
        return switch (kind) {
            case GLOBAL -> GLOBAL;
            case GLOBAL_2 -> GLOBAL_2;
            case START -> START;
            case END -> END;
            case EXPERT -> EXPERT;
        };
    }

    public String title() {
        return title;
    }

    String signature() {
        return signature;
    }

    /** The variables that it is given, apart from those that every routine has. */
    List<String> names() {
        return switch (this) {
            case START -> List.of("SOURCE_PACKAGE", "<SOURCE_FIELDS>");
            case FIELD -> List.of("SOURCE_FIELDS", "RESULT");
            case END -> List.of("RESULT_PACKAGE", "<RESULT_FIELDS>");
            case EXPERT -> List.of("SOURCE_PACKAGE", "<SOURCE_FIELDS>", "RESULT_PACKAGE", "RESULT_FIELDS");
            case EXIT -> List.of("c_t_data", "i_datasource", "i_updmode", "i_t_select", "i_t_fields", "c_t_messages");
            case FILTER -> List.of("l_t_range", "p_subrc");
            case GLOBAL, GLOBAL_2, LIBRARY, FORMULA -> List.of();
        };
    }
}
