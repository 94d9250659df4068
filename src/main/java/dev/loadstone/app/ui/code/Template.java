package dev.loadstone.app.ui.code;

import java.util.List;
import java.util.function.UnaryOperator;

/** A usual pattern of routine. Its author replaces the words that begin with {@code my_}. */
record Template(String title, String code) {
    private static final String PACKAGE_LOOKUP = """
            TYPES: BEGIN OF ty_match,
                     my_key   TYPE my_store-my_key,
                     my_value TYPE my_store-my_value,
                   END OF ty_match.
            DATA lt_matches TYPE HASHED TABLE OF ty_match WITH UNIQUE KEY my_key.

            IF $package IS NOT INITIAL.
              SELECT my_key my_value FROM my_store INTO TABLE lt_matches
                FOR ALL ENTRIES IN $package WHERE my_key = $package-my_key.
            ENDIF.

            LOOP AT $package ASSIGNING $row.
              READ TABLE lt_matches INTO DATA(ls_match) WITH TABLE KEY my_key = $row-my_key.
              IF sy-subrc = 0.
                $row-my_value = ls_match-my_value.
              ENDIF.
            ENDLOOP.
            """;
    private static final String PARALLEL_CURSOR = """
            DATA lt_items TYPE STANDARD TABLE OF my_store.

            IF $package IS NOT INITIAL.
              SELECT * FROM my_store INTO TABLE lt_items
                FOR ALL ENTRIES IN $package WHERE my_key = $package-my_key.
              SORT lt_items BY my_key.
            ENDIF.

            LOOP AT $package ASSIGNING $row.
              READ TABLE lt_items TRANSPORTING NO FIELDS WITH KEY my_key = $row-my_key BINARY SEARCH.
              CHECK sy-subrc = 0.
              LOOP AT lt_items INTO DATA(ls_item) FROM sy-tabix.
                IF ls_item-my_key <> $row-my_key.
                  EXIT.
                ENDIF.
                $row-my_value = ls_item-my_value.
              ENDLOOP.
            ENDLOOP.
            """;
    private static final String STATIC_BUFFER = """
            STATICS: st_buffer TYPE HASHED TABLE OF my_store WITH UNIQUE KEY my_key,
                     sv_filled TYPE abap_bool.

            IF sv_filled = abap_false.
              SELECT * FROM my_store INTO TABLE st_buffer.
              sv_filled = abap_true.
            ENDIF.

            """;
    private static final String BUFFERED_FIELD = STATIC_BUFFER + """
            READ TABLE st_buffer INTO DATA(ls_buffered) WITH TABLE KEY my_key = SOURCE_FIELDS-my_key.
            IF sy-subrc = 0.
              RESULT = ls_buffered-my_value.
            ENDIF.
            """;
    private static final String BUFFERED_PACKAGE = STATIC_BUFFER + """
            LOOP AT $package ASSIGNING $row.
              READ TABLE st_buffer INTO DATA(ls_buffered) WITH TABLE KEY my_key = $row-my_key.
              IF sy-subrc = 0.
                $row-my_value = ls_buffered-my_value.
              ENDIF.
            ENDLOOP.
            """;
    private static final String SKIP_ROW = """
            IF SOURCE_FIELDS-my_key IS INITIAL.
              RAISE EXCEPTION TYPE cx_rsrout_skip_record.
            ENDIF.
            """;
    private static final String ROW_BY_ROW = """
            LOOP AT SOURCE_PACKAGE ASSIGNING <SOURCE_FIELDS>.
              CLEAR RESULT_FIELDS.
              MOVE-CORRESPONDING <SOURCE_FIELDS> TO RESULT_FIELDS.
              APPEND RESULT_FIELDS TO RESULT_PACKAGE.
            ENDLOOP.
            """;
    private static final String LAST_DAYS = """
            DATA lv_from TYPE d.
            lv_from = sy-datum - 30.
            l_t_range-sign = 'I'.
            l_t_range-option = 'BT'.
            l_t_range-low = lv_from.
            l_t_range-high = sy-datum.
            APPEND l_t_range.
            """;
    private static final String SUBROUTINE = """
            FORM my_form USING iv_text TYPE string CHANGING cv_text TYPE string.
              cv_text = to_upper( iv_text ).
            ENDFORM.
            """;

    static List<Template> of(RoutinePlace place) {
        return switch (place) {
            case START -> overPackage("SOURCE_PACKAGE", "<SOURCE_FIELDS>");
            case END -> overPackage("RESULT_PACKAGE", "<RESULT_FIELDS>");
            case EXIT -> List.of(filter("c_t_data"));
            case FIELD ->
                List.of(new Template("Static buffer", BUFFERED_FIELD), new Template("Skip the row", SKIP_ROW));
            case EXPERT -> List.of(new Template("One result row per source row", ROW_BY_ROW));
            case FILTER -> List.of(new Template("The last 30 days", LAST_DAYS));
            case GLOBAL_2, LIBRARY -> List.of(new Template("Subroutine", SUBROUTINE));
            case GLOBAL, FORMULA -> List.of();
        };
    }

    private static List<Template> overPackage(String table, String row) {
        UnaryOperator<String> named = code -> code.replace("$package", table).replace("$row", row);
        return List.of(
                new Template("Package lookup into a hashed table", named.apply(PACKAGE_LOOKUP)),
                new Template("Static buffer", named.apply(BUFFERED_PACKAGE)),
                new Template("Parallel cursor", named.apply(PARALLEL_CURSOR)),
                filter(table));
    }

    private static Template filter(String table) {
        return new Template("Filter", "DELETE " + table + " WHERE my_key IS INITIAL.\n");
    }
}
