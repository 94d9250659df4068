package dev.loadstone.bench;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A load, and the same work as one SELECT.
 *
 * @param checksum an expression whose sum must be equal in both results
 * @param share of the items that it reads; a slow load is timed on fewer and scaled up
 */
record Workload(
        String name, String select, String checksum, String store, String transformation, String dtp, double share) {
    static final String ITEM_FIELDS =
            "fields: {DOC: char(10), ITEM: numc(6), POSTED: date, MATERIAL: char(18), VENDOR: char(10), PLANT: char(4), QTY: 'dec(13,3)', AMOUNT: 'dec(15,2)'}";

    private static final String ENRICHED_FIELDS =
            "fields: {DOC: char(10), ITEM: numc(6), POSTED: date, MATERIAL: char(18), VENDOR: char(10), MATL_GROUP: char(9), COUNTRY: char(3), AMOUNT: 'dec(15,2)', COST: 'dec(15,2)'}";
    private static final String APPENDED = "type: write-optimized\n";
    private static final String ENRICH_SQL = """
            SELECT doc, item, posted, material, vendor, matl_group, coalesce(country, '') AS country, amount,
                   round(qty * price, 2) AS cost
            FROM erp.items JOIN erp.materials USING (material) LEFT JOIN erp.vendors USING (vendor)
            WHERE z_aporel = 'Y'""";
    private static final String RATES_SQL =
            "SELECT i.doc, i.item, i.plant" + eachGroup(", max(rate) FILTER (WHERE grp = 'GR#') AS r#") + " " + """
            FROM erp.items i LEFT JOIN erp.conditions c ON (c.doc, c.item, c.plant) = (i.doc, i.item, i.plant)
                AND grp IN ('GR1', 'GR2', 'GR3', 'GR4', 'GR5') GROUP BY 1, 2, 3""";
    private static final String RULES = """
            lookups:
              M: {store: MAT, match: {MATERIAL: MATERIAL}, where: {Z_APOREL: [Y]}, on-miss: skip}
              V: {store: VEN, match: {VENDOR: VENDOR}}
            rules: {MATL_GROUP: {lookup: M.MATL_GROUP}, COUNTRY: {lookup: V.COUNTRY}, COST: {formula: QTY * M.PRICE}}""";
    private static final String SELECTS_IN_LOOP = routine("expert", """
            DATA ls_mat TYPE /bic/pmat.
            LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
              SELECT SINGLE * FROM /bic/pmat INTO ls_mat WHERE material = <source_fields>-material AND objvers = 'A'.
              CHECK sy-subrc = 0 AND ls_mat-z_aporel = 'Y'.
              CLEAR RESULT_FIELDS.
              MOVE-CORRESPONDING <source_fields> TO RESULT_FIELDS.
              SELECT SINGLE country FROM /bic/pven INTO RESULT_FIELDS-country WHERE vendor = <source_fields>-vendor AND objvers = 'A'.
              RESULT_FIELDS-matl_group = ls_mat-matl_group.
              RESULT_FIELDS-cost = <source_fields>-qty * ls_mat-price.
              APPEND RESULT_FIELDS TO RESULT_PACKAGE.
            ENDLOOP.""");
    private static final String SELECTS_IN_METHODS = routine("global", """
            CLASS lcl_master_data DEFINITION.
              PUBLIC SECTION.
                METHODS material IMPORTING i_material TYPE /bic/oimaterial EXPORTING es_mat TYPE /bic/pmat e_found TYPE abap_bool.
                METHODS country IMPORTING i_vendor TYPE /bic/oivendor RETURNING VALUE(r_country) TYPE /bic/oicountry.
              PRIVATE SECTION.
                DATA m_version TYPE c VALUE 'A'.
            ENDCLASS.
            CLASS lcl_master_data IMPLEMENTATION.
              METHOD material.
                SELECT SINGLE * FROM /bic/pmat INTO es_mat WHERE material = i_material AND objvers = m_version.
                e_found = xsdbool( sy-subrc = 0 ).
              ENDMETHOD.
              METHOD country.
                SELECT SINGLE country FROM /bic/pven INTO r_country WHERE vendor = i_vendor AND objvers = m_version.
              ENDMETHOD.
            ENDCLASS.""") + routine("expert", """
            DATA(lo_master_data) = NEW lcl_master_data( ).
            LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
              lo_master_data->material( EXPORTING i_material = <source_fields>-material
                                        IMPORTING es_mat = DATA(ls_mat) e_found = DATA(l_found) ).
              CHECK l_found = abap_true AND ls_mat-z_aporel = 'Y'.
              CLEAR RESULT_FIELDS.
              MOVE-CORRESPONDING <source_fields> TO RESULT_FIELDS.
              RESULT_FIELDS-country = lo_master_data->country( <source_fields>-vendor ).
              RESULT_FIELDS-matl_group = ls_mat-matl_group.
              RESULT_FIELDS-cost = <source_fields>-qty * ls_mat-price.
              APPEND RESULT_FIELDS TO RESULT_PACKAGE.
            ENDLOOP.""");
    private static final String RATES_TUNED = routine("end", """
            TYPES: BEGIN OF ty_rate, doc TYPE /bic/oidoc, item TYPE /bic/oiitem, plant TYPE /bic/oiplant, rate TYPE /bic/oirate, END OF ty_rate.
            FIELD-SYMBOLS <rate> TYPE ty_rate.
            CHECK RESULT_PACKAGE IS NOT INITIAL.
            """ + eachGroup("""
            DATA lt_# TYPE HASHED TABLE OF ty_rate WITH UNIQUE KEY doc item plant.
            SELECT doc item plant rate FROM /bic/acond00 INTO TABLE lt_# FOR ALL ENTRIES IN RESULT_PACKAGE
              WHERE doc = RESULT_PACKAGE-doc AND item = RESULT_PACKAGE-item AND plant = RESULT_PACKAGE-plant AND grp = 'GR#'.
            """) + forEachResultAndGroup("""
            READ TABLE lt_# ASSIGNING <rate>
              WITH TABLE KEY doc = <result_fields>-doc item = <result_fields>-item plant = <result_fields>-plant.
            IF sy-subrc = 0. <result_fields>-r# = <rate>-rate. ENDIF.
            """));
    private static final String RATES_IN_LOOP = routine("end", forEachResultAndGroup("""
            SELECT SINGLE rate FROM /bic/acond00 INTO <result_fields>-r# WHERE doc = <result_fields>-doc
              AND item = <result_fields>-item AND plant = <result_fields>-plant AND grp = 'GR#'.
            """));

    static final Workload WITH_RULES = enriching("rules", APPENDED, RULES, "", 1);
    static final List<Workload> ALL = List.of(
            WITH_RULES,
            enriching("select-in-loop", APPENDED, SELECTS_IN_LOOP, "", 1),
            enriching("select-in-method", APPENDED, SELECTS_IN_METHODS, "", 1),
            enriching("select-in-loop-off", APPENDED, SELECTS_IN_LOOP, "buffering: off", 0.05),
            enriching("activation", "type: standard\nkey: [DOC, ITEM]\n", RULES, "", 1),
            enriching("activation-stack", "type: standard\nkey: [DOC, ITEM]\n", RULES, "errors: {handling: stack}", 1),
            rating("groups-tuned", RATES_TUNED, "", 1),
            rating("groups-in-loop", RATES_IN_LOOP, "", 1),
            rating("groups-in-loop-off", RATES_IN_LOOP, "buffering: off", 0.02),
            new Workload("file", "SELECT * FROM erp.items", "amount + qty", APPENDED + ITEM_FIELDS, "", "", 1));

    private static Workload enriching(String name, String type, String transformation, String dtp, double share) {
        return new Workload(
                name,
                ENRICH_SQL,
                "cost + length(country || matl_group)",
                type + ENRICHED_FIELDS,
                transformation,
                dtp,
                share);
    }

    private static Workload rating(String name, String transformation, String dtp, double share) {
        String fields = "fields: {DOC: char(10), ITEM: numc(6), PLANT: char(4)" + eachGroup(", R#: 'dec(15,2)'") + "}";
        return new Workload(
                name, RATES_SQL, "0" + eachGroup(" + # * r#"), APPENDED + fields, transformation, dtp, share);
    }

    private static String forEachResultAndGroup(String statements) {
        return "LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.\n" + eachGroup(statements) + "ENDLOOP.";
    }

    private static String eachGroup(String text) {
        return IntStream.rangeClosed(1, 5)
                .mapToObj(group -> text.replace("#", String.valueOf(group)))
                .collect(Collectors.joining());
    }

    private static String routine(String kind, String code) {
        return kind + ": |\n" + code.indent(2);
    }

    boolean readsFile() {
        return name.equals("file");
    }

    boolean readsConditions() {
        return select.equals(RATES_SQL);
    }

    boolean activates() {
        return !store.startsWith(APPENDED);
    }

    /** A store, a transformation and a DTP, all of the given name. */
    String model(String target, String source, String moreDtpSettings) {
        return """
                kind: store
                name: %1$s
                %3$s
                ---
                kind: transformation
                name: %1$s
                source: %2$s
                target: %1$s
                %4$s
                ---
                kind: dtp
                name: %1$s
                transformation: %1$s
                %5$s
                %6$s
                """.formatted(target, source, store, transformation, dtp, moreDtpSettings);
    }
}
