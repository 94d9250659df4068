package dev.loadstone.abap.facts;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes rules and routines at random, harmless statements and harmful ones alike. */
record RandomLogic(Random random) {
    private static final String DATA = """
            DATA: a TYPE p DECIMALS 2, b TYPE p DECIMALS 2, at TYPE i, flag TYPE c LENGTH 4.
            DATA: other TYPE _ty_s_%1$s_1, rows TYPE _ty_t_%1$s_1.
            DATA cache TYPE HASHED TABLE OF _ty_s_%1$s_1 WITH UNIQUE KEY mat.
            """;

    String yaml() {
        String global = pick("global", "global-2") + ": DATA g TYPE p DECIMALS 2.\n";
        if (random.nextInt(5) == 0) {
            return global
                    + block(
                            "expert",
                            routine(
                                    "SOURCE_PACKAGE",
                                    "sc",
                                    pick(
                                            "APPEND CORRESPONDING #( w ) TO RESULT_PACKAGE.",
                                            "RESULT_FIELDS-doc = w-doc. IF w-mat = 'A'. RESULT_FIELDS-v = w-qty. ENDIF. APPEND RESULT_FIELDS TO RESULT_PACKAGE. "
                                                    + pick("", "CLEAR RESULT_FIELDS."),
                                            "RESULT_FIELDS-mat = w-mat. RESULT_FIELDS-qty = w-qty. COLLECT RESULT_FIELDS INTO RESULT_PACKAGE.")));
        }
        String rule = pick(
                "V: QTY",
                "V: {formula: \"" + formula(2) + "\"}",
                "V: {routine: \"" + pick("g = SOURCE_FIELDS-qty.", "g = g + SOURCE_FIELDS-qty.", "")
                        + " RESULT = g.\"}");
        boolean start = random.nextBoolean();
        return global + "rules: {" + rule + "}\n"
                + block(
                        start ? "start" : "end",
                        routine(start ? "SOURCE_PACKAGE" : "RESULT_PACKAGE", start ? "sc" : "tg", ""));
    }

    private static String block(String key, String code) {
        return key + ": |\n" + code.indent(2);
    }

    private String formula(int depth) {
        if (depth == 0) {
            return pick("QTY", "QTY", "PRICE", "0", "2");
        }
        return pick(
                        "(%s + %s)",
                        "(%s - %s)",
                        "%s * %s",
                        "2 * %s",
                        "SIGN(%s)",
                        "ABS(%s)",
                        "IF(MAT = 'A', %s, %s)",
                        "IF(%s = 0, %s, QTY)",
                        "IF(%s > 0, %s, QTY)",
                        "IF(UNIT = 'KG', SKIP_RECORD(), %s)")
                .formatted(formula(random.nextInt(depth)), formula(random.nextInt(depth)));
    }

    private String routine(String table, String segment, String result) {
        StringBuilder code = new StringBuilder(DATA.formatted(segment)).append("DATA w LIKE other.\n");
        for (int loops = 1 + random.nextInt(2); loops > 0; loops--) {
            code.append(outside().replace("PKG", table))
                    .append("\nLOOP AT ")
                    .append(table)
                    .append(" INTO w")
                    .append(pick("", "", " WHERE mat <> 'B'"))
                    .append(". at = sy-tabix.\n")
                    .append(pick("", "CLEAR: a, b, other, flag.\n"))
                    .append(statements(2).replace("PKG", table))
                    .append(pick(
                            "MODIFY " + table + " FROM w INDEX at.", "MODIFY " + table + " FROM w TRANSPORTING qty."))
                    .append(loops == 1 ? " " + result : "")
                    .append("\nENDLOOP.\n");
        }
        return code.append(outside().replace("PKG", table)).toString();
    }

    private String outside() {
        return random.nextBoolean()
                ? ""
                : pick(
                        "SORT PKG BY mat qty.",
                        "rows = PKG.",
                        "APPEND LINES OF rows TO PKG.",
                        "DELETE PKG WHERE mat = 'C'.",
                        "DELETE PKG WHERE qty < 0.",
                        "DELETE ADJACENT DUPLICATES FROM PKG COMPARING mat.",
                        "a = lines( PKG ).",
                        "CHECK PKG IS NOT INITIAL.",
                        "CHECK rows IS NOT INITIAL.",
                        "DELETE rows WHERE mat = 'A'.",
                        "IF rows IS NOT INITIAL. a = 1. ENDIF.",
                        "IF sy-subrc = 0. b = 2. ENDIF.",
                        "DELETE PKG INDEX 2.");
    }

    private String statements(int depth) {
        return IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(index -> statement(depth) + "\n")
                .collect(Collectors.joining());
    }

    private String statement(int depth) {
        if (depth > 0 && random.nextInt(3) == 0) {
            return pick(
                            "IF %1$s.\n%2$sENDIF.",
                            "IF %1$s.\n%2$sELSE.\n%3$sENDIF.",
                            "DO 2 TIMES.\n%2$sENDDO.",
                            "LOOP AT rows INTO other WHERE mat = w-mat. a = " + number() + ". " + pick("", "EXIT.")
                                    + " ENDLOOP.",
                            "TRY. a = 6 / " + value() + ".\n%2$sCATCH cx_sy_zerodivide.\n%3$sENDTRY.",
                            "READ TABLE cache INTO other WITH TABLE KEY mat = w-mat. IF sy-subrc <> 0. CLEAR other. other-mat = w-mat. other-qty = "
                                    + pick("strlen( w-mat )", "w-qty", "a")
                                    + ". INSERT other INTO TABLE cache. ENDIF. w-qty = w-qty * other-qty.",
                            "READ TABLE " + pick("rows", "PKG")
                                    + " INTO other WITH KEY mat = w-mat. IF sy-subrc = 0.\n%2$sENDIF.")
                    .formatted(test(), statements(depth - 1), statements(depth - 1));
        }
        return random.nextInt(3) > 0
                ? pick("a", "b", "g", "w-qty", "w-qty") + " = " + number() + "."
                : pick(
                        "flag = w-mat.",
                        "flag = 'A'.",
                        "other = w.",
                        "w-mat = flag.",
                        "CHECK " + test() + ".",
                        "IF " + test() + ". DELETE PKG INDEX at. CONTINUE. ENDIF.",
                        "IF " + test() + ". EXIT. ENDIF.",
                        "APPEND w TO rows.",
                        "CLEAR rows.",
                        "CLEAR a.",
                        "MODIFY PKG FROM w TRANSPORTING qty WHERE mat = w-mat.");
    }

    private String test() {
        return pick(
                "w-mat = 'A'",
                "w-mat = 'A'",
                "w-doc > 'D2'",
                "flag = w-mat",
                "flag IS INITIAL",
                "rows IS INITIAL",
                value() + " = 0",
                value() + " > 1");
    }

    private String number() {
        return pick("%s", "%s", "%s * 2", "%s + %s", "0 - %s", "sign( %s ) * %s", "abs( %s )")
                .formatted(value(), value());
    }

    private String value() {
        return pick("w-qty", "w-qty", "w-qty", "w-qty", "a", "b", "g", "other-qty", "0", "1");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
