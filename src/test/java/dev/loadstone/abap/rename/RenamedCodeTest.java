package dev.loadstone.abap.rename;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In code, {@code «old|new»} marks what must change. All else must stay, letter for letter. */
class RenamedCodeTest {

    private static final String OBJECTS = """
            {kind: source, name: ITEMS, file: {}, fields: {DOC: char(4), AMOUNT: int, ZFOO: char(3), CALMONTH: numc(6)}}
            ---
            {kind: store, name: SALES, type: standard, key: [DOC], fields: {DOC: char(4), AMOUNT: int, ZFOO: char(3)}}
            ---
            {kind: store, name: PLANS, type: standard, key: [DOC], fields: {DOC: char(4), AMOUNT: int, TOTAL: int}}
            ---
            {kind: store, name: 0VENDOR, type: master, key: [LIFNR], fields: {LIFNR: char(5), ZCITY: char(9)}}
            ---
            {kind: store, name: OLD, type: standard, key: [LIFNR], fields: {LIFNR: char(5)}}
            ---
            {kind: store, name: /CPMB/ACCT, type: master, key: [/CPMB/ID], fields: {/CPMB/ID: char(5), /X/SIGN: int}}
            ---
            {kind: store, name: EVERY, type: union, of: [OLD]}
            ---
            {kind: dtp, name: LOAD, transformation: FLOW}
            """;
    private static final String FLOW = "kind: transformation\nname: FLOW\nsource: ITEMS\ntarget: SALES\n";
    private static final Pattern MARK = Pattern.compile("«(.*?)\\|(.*?)»");

    /** The rename is written {@code store SALES.AMOUNT TOTAL}. */
    record Case(String rename, String documents) {

        Model model(String side) {
            return Model.EMPTY
                    .with(ModelYaml.read(OBJECTS + "---\n" + FLOW))
                    .with(ModelYaml.read(MARK.matcher(documents).replaceAll(side)));
        }

        RenamedModel renamed() {
            Model before = model("$1");
            for (Definition object : before.all()) {
                assertThat(AbapCompiler.check(object, before, DtpDefinition.Buffering.OFF))
                        .allSatisfy(code -> assertThat(code.problems()).isEmpty());
            }
            String[] words = rename.split("[ .]", -1);
            ObjectId id = new ObjectId(Words.parse(ObjectKind.class, words[0]), Name.of(words[1]));
            return RenamedModel.of(
                    before,
                    words.length == 3
                            ? Rename.ofObject(id, Name.of(words[2]))
                            : Rename.ofField(before, id, Name.of(words[2]), Name.of(words[3])));
        }
    }

    private static Case in(String routine, String rename, String code) {
        return new Case(rename, FLOW + routine + ": |\n" + code.indent(2));
    }

    private static String filter(String code) {
        return "kind: dtp\nname: LOAD\ntransformation: FLOW\nfilter:\n  ZFOO:\n    routine: |\n" + code.indent(6);
    }

    private static String exit(String code) {
        return OBJECTS.lines().findFirst().orElseThrow().replaceFirst("}$", ", exit: \"" + code + "\"}");
    }

    private static String library(String name, boolean include, String code) {
        return "\n---\nkind: library\nname: " + name + "\ninclude: " + include + "\ncode: |\n" + code.indent(2);
    }

    static Stream<Case> followed() {
        return Stream.of(
                new Case(
                        "store SALES.AMOUNT TOTAL",
                        FLOW + "end: INCLUDE zdrop. DELETE result_package WHERE «amount|total» = 9."
                                + library("ZDROP", true, """
                        DATA amount TYPE i.
                        DELETE result_package WHERE «amount|total» = amount.
                        DELETE result_package WHERE «amount|total» > 1 AND «amount|total» < 3.""")),
                new Case(
                        "library ZDROP ZCLEAN",
                        FLOW + "start: INCLUDE «zdrop|zclean» IF FOUND.\nend: INCLUDE zouter."
                                + library("ZOUTER", true, "INCLUDE «zdrop|zclean».")
                                + library("«ZDROP|ZCLEAN»", true, "DATA zdrop TYPE i. zdrop = 1.")),
                new Case(
                        "library ZTOOLS ZHELP",
                        FLOW
                                + "end: |\n  PERFORM one IN PROGRAM «ztools|zhelp».\n  PERFORM one(«ztools|zhelp») IF FOUND."
                                + library("«ZTOOLS|ZHELP»", false, "FORM one. ENDFORM.")),
                new Case(
                        "source ITEMS LINES",
                        exit("CASE i_datasource. WHEN '«ITEMS|LINES»'. DELETE c_t_data WHERE amount = 0."
                                + " WHEN 'OTHER'. DELETE c_t_data WHERE none = 0. ENDCASE.")),
                new Case(
                        "source ITEMS LINES",
                        exit("FIELD-SYMBOLS <row> TYPE «items|lines». CASE i_datasource. WHEN '«ITEMS|LINES»'."
                                + " LOOP AT c_t_data ASSIGNING <row>. CLEAR <row>-amount. ENDLOOP. ENDCASE.")),
                new Case(
                        "source ITEMS.ZFOO ZBAR",
                        FLOW + "end: DATA(ranges) = p_r_request->get_th_range( ).\n---\n"
                                + "{kind: transformation, name: OTHER, source: ITEMS, target: SALES}\n---\n"
                                + "{kind: dtp, name: LOAD, transformation: OTHER, filter: {«ZFOO|ZBAR»: [A]}}"),
                in("end", "store 0VENDOR SUPPLIER", """
                        CALL FUNCTION 'RSAU_READ_MASTER_DATA' EXPORTING i_iobjnm = '«0VENDOR|SUPPLIER»' i_chavl = 'A'.
                        """),
                in("end", "store SALES.AMOUNT TOTAL", """
                        * amount is the amount
                        TYPES: BEGIN OF own, amount TYPE sales-«amount|total», END OF own.
                        DATA: amount TYPE i, wa TYPE own, text TYPE string, from_source TYPE _ty_s_sc_1.
                        LOOP AT result_package ASSIGNING <result_fields> WHERE «amount|total» > amount. " amount
                          <result_fields>-«AMOUNT|TOTAL» = amount + wa-amount + <result_fields>-«amount|total» + from_source-amount.
                          text = |amount { <result_fields>-«amount|total» }| && 'AMOUNT'.
                          SELECT SINGLE amount FROM plans INTO amount WHERE amount = <result_fields>-«amount|total».
                          SELECT SINGLE p~amount, s~«amount|total» FROM plans AS p JOIN sales AS s ON p~doc = s~doc
                            INTO (@amount, @wa-amount).
                          ASSIGN COMPONENT '«AMOUNT|TOTAL»' OF STRUCTURE <result_fields> TO FIELD-SYMBOL(<value>).
                          ASSIGN COMPONENT 'AMOUNT' OF STRUCTURE wa TO <value>.
                        ENDLOOP.
                        SORT result_package BY «amount|total» DESCENDING.
                        READ TABLE result_package WITH KEY «amount|total» = amount TRANSPORTING NO FIELDS.
                        APPEND VALUE #( «amount|total» = amount ) TO result_package.
                        """),
                in("end", "store SALES.AMOUNT TOTAL", """
                        SORT result_package BY ('«AMOUNT|TOTAL»').
                        """),
                in("end", "store PLANS.AMOUNT BUDGET", """
                        DATA name TYPE string VALUE `AMOUNT`.
                        SORT result_package BY (name).
                        """),
                in("end", "store SALES.AMOUNT TOTAL", """
                        DATA: sorted TYPE SORTED TABLE OF sales WITH NON-UNIQUE KEY «amount|total» doc,
                              wa LIKE LINE OF result_package, ref TYPE REF TO sales, n TYPE i,
                              range TYPE RANGE OF sales-«amount|total».
                        CLEAR: wa-«amount|total», wa-doc.
                        MODIFY result_package FROM wa TRANSPORTING «amount|total» WHERE «amount|total» = 0.
                        DELETE ADJACENT DUPLICATES FROM result_package COMPARING doc «amount|total».
                        DELETE result_package WHERE «amount|total» NOT IN range.
                        LOOP AT sorted REFERENCE INTO ref.
                          n = ref->«amount|total».
                        ENDLOOP.
                        LOOP AT result_package INTO wa.
                          AT NEW «amount|total».
                            n = n + 1.
                          ENDAT.
                        ENDLOOP.
                        n = REDUCE i( INIT s = 0 FOR r IN sorted WHERE ( «amount|total» > 0 ) NEXT s = s + r-«amount|total» ).
                        n = sorted[ «amount|total» = 1 doc = 'A' ]-«amount|total».
                        SELECT doc, SUM( «amount|total» ) AS amount FROM sales GROUP BY doc HAVING SUM( «amount|total» ) > 1
                          INTO TABLE @DATA(sums).
                        n = sums[ 1 ]-amount.
                        SELECT doc FROM plans INTO TABLE @DATA(docs) FOR ALL ENTRIES IN @result_package
                          WHERE amount = @result_package-«amount|total».
                        SELECT SINGLE total FROM plans INTO n WHERE amount IN ( SELECT «amount|total» FROM sales ).
                        """),
                in("end", "store SALES.ZFOO ZBARBAR", """
                        DATA kept TYPE /bic/oizfoo.
                        LOOP AT result_package ASSIGNING <result_fields>.
                          <result_fields>-«/bic/zfoo|/bic/zbarbar» = <result_fields>-«zfoo|zbarbar»+1(2).
                        ENDLOOP.
                        """),
                in("end", "store 0VENDOR.ZCITY TOWN", """
                        DATA city TYPE «/BIC/OIZCITY|/BIC/OITOWN».
                        SELECT lifnr, «/bic/zcity|/bic/town» FROM /bi0/pvendor INTO TABLE @DATA(found) ORDER BY «zcity|town».
                        city = found[ 1 ]-«zcity|town».
                        """),
                in("end", "store PLANS.AMOUNT BUDGET", """
                        DATA: BEGIN OF wa, doc(4), amount TYPE i, END OF wa.
                        SELECT SINGLE doc «amount|budget AS amount» FROM plans INTO CORRESPONDING FIELDS OF wa.
                        SELECT SINGLE doc «amount|budget» FROM plans INTO wa WHERE «amount|budget» > 0.
                        """),
                in("end", "store SALES.AMOUNT TOTAL", """
                        SELECT doc «amount|amount AS total» FROM plans INTO CORRESPONDING FIELDS OF TABLE result_package.
                        """),
                in("expert", "store SALES.AMOUNT TOTAL", """
                        result_package = CORRESPONDING #( source_package MAPPING «amount|total» = amount ).
                        """),
                in("end", "store SALES.AMOUNT TOTAL", """
                        DATA amount TYPE i.
                        DEFINE double.
                          &1-«amount|total» = &1-«amount|total» * 2.
                        END-OF-DEFINITION.
                        DEFINE reset.
                          CLEAR &1.
                        END-OF-DEFINITION.
                        double result_fields.
                        reset result_fields-«amount|total».
                        reset amount.
                        """),
                in("end", "store PLANS BUDGETS", """
                        DATA: rows TYPE TABLE OF «/BIC/APLANS00|/BIC/ABUDGETS00», plans TYPE i, one TYPE «plans|budgets»-doc.
                        SELECT * FROM «/bic/aplans2|/bic/abudgets2» INTO TABLE rows.
                        SELECT SINGLE «plans|budgets»~total FROM «plans|budgets» INTO plans WHERE doc = 'PLANS'.
                        """),
                in("end", "store 0VENDOR SUPPLIER", """
                        DATA key TYPE «/bi0/oivendor|/bi0/oisupplier».
                        SELECT SINGLE lifnr FROM «/bi0/pvendor|/bi0/psupplier» INTO key.
                        """),
                in("end", "store PLANS.TOTAL SUMME", """
                        SELECT SINGLE doc FROM plans INTO @DATA(doc)
                          WHERE EXISTS ( SELECT * FROM sales WHERE amount = plans~«total|summe» ).
                        """),
                new Case("source ITEMS.AMOUNT NET", FLOW + """
                        lookups:
                          AMOUNT: {store: PLANS, match: {DOC: DOC}}
                        rules:
                          AMOUNT: {formula: "IF(ZFOO = 'AMOUNT', «AMOUNT|NET» + AMOUNT.AMOUNT, «amount|net»)"}
                        """),
                new Case("store PLANS.AMOUNT BUDGET", FLOW + """
                        lookups:
                          P: {store: PLANS, match: {DOC: DOC}}
                        rules:
                          AMOUNT: {formula: "AMOUNT + P.«AMOUNT|BUDGET» * P.«AMOUNT|BUDGET» - AMOUNT"}
                        """),
                new Case("store PLANS.AMOUNT BUDGET", FLOW + """
                        end: |
                          DATA one TYPE plan_row.
                          one-part-«amount|budget» = 1.
                        ---
                        kind: library
                        name: A_USER
                        code: |
                          FUNCTION z_add.
                          *"  IMPORTING
                          *"     VALUE(ROW) TYPE  PLAN_ROW
                          *"     VALUE(AMOUNT) TYPE  PLANS-«AMOUNT|BUDGET»
                            row-part-«amount|budget» = amount.
                          ENDFUNCTION.
                        ---
                        kind: library
                        name: Z_TYPES
                        code: "TYPES: BEGIN OF plan_row, part TYPE plans, amount TYPE plans-«amount|budget», END OF plan_row."
                        """),
                new Case("source ITEMS.ZFOO ZBAR", filter("""
                        READ TABLE l_t_range WITH KEY fieldname = '«/BIC/ZFOO|/BIC/ZBAR»'.
                        l_t_range-fieldname = '«ZFOO|ZBAR»'.
                        l_t_range-iobjnm = i_fieldnm.
                        l_t_range-low = 'ZFOO'.
                        APPEND l_t_range.
                        """)));
    }

    @ParameterizedTest
    @MethodSource
    void followed(Case example) {
        RenamedModel renamed = example.renamed();

        assertThat(renamed.obstacles()).isEmpty();
        for (Definition expected : example.model("$2").all()) {
            assertThat(CodePart.of(renamed.successorOf(expected)))
                    .map(CodePart::code)
                    .isEqualTo(
                            CodePart.of(expected).stream().map(CodePart::code).toList());
        }
    }

    /** The obstacle is in the last line. */
    static Stream<Case> refused() {
        String amount = "store SALES.AMOUNT TOTAL";
        return Stream.of(
                in("expert", amount, "DATA wa TYPE _ty_s_sc_1.\nMOVE-CORRESPONDING wa TO result_fields."),
                in("expert", amount, "CLEAR result_fields.\nMOVE-CORRESPONDING source_package TO result_package."),
                in(
                        "end",
                        amount,
                        "DATA: BEGIN OF wa, total TYPE i, END OF wa.\nMOVE-CORRESPONDING wa TO result_fields."),
                in(
                        "end",
                        amount,
                        "DATA: BEGIN OF wa, doc(4), total TYPE i, END OF wa.\nMOVE-CORRESPONDING wa TO result_fields."),
                in(
                        "end",
                        amount,
                        "CLEAR result_fields.\nSELECT * FROM plans INTO CORRESPONDING FIELDS OF TABLE result_package."),
                in(
                        "end",
                        amount,
                        "DATA name TYPE string.\nASSIGN COMPONENT name OF STRUCTURE result_fields TO FIELD-SYMBOL(<v>)."),
                in("end", amount, """
                        FIELD-SYMBOLS <row> TYPE any.
                        ASSIGN result_fields TO <row>.
                        ASSIGN COMPONENT 'AMOUNT' OF STRUCTURE <row> TO FIELD-SYMBOL(<v>)."""),
                in("end", amount, """
                        FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
                        ASSIGN result_package TO <rows>.
                        SORT <rows> BY amount."""),
                in("end", "store PLANS BUDGET", "SELECT COUNT(*) FROM ('/BIC/APLANS00')."),
                in("end", "store PLANS.TOTAL SUM", "SELECT COUNT(*) FROM plans WHERE ('total = 1')."),
                in("start", "source ITEMS.ZFOO ZBAR", "SELECT COUNT(*) FROM plans WHERE ('doc = source_fields-zfoo')."),
                in("end", amount, "DATA name TYPE string.\nASSIGN (name) TO FIELD-SYMBOL(<v>)."),
                in("end", amount, "DATA name TYPE string.\nSORT result_package BY (name)."),
                in("end", amount, "CLEAR result_fields.\nDELETE result_package WHERE (`amount = 0`)."),
                in(
                        "end",
                        "store PLANS BUDGETS",
                        "DATA: name TYPE string, r TYPE REF TO data.\nCREATE DATA r TYPE (name)."),
                in(
                        "end",
                        amount,
                        "CLEAR result_fields.\nDATA(type) = cl_abap_typedescr=>describe_by_data( result_fields )."),
                in("end", "store SALES.AMOUNT FROM", "DATA n TYPE i.\nSELECT SINGLE amount FROM sales INTO n."),
                new Case("source ITEMS.AMOUNT TOTAL", """
                        kind: source
                        name: ITEMS
                        file: {}
                        fields: {AMOUNT: int}
                        exit: |
                          DATA: row TYPE items, BEGIN OF own, amount TYPE i, END OF own.
                          MOVE-CORRESPONDING row TO own.
                        """),
                in("start", "source ITEMS.CALMONTH PERIOD", "DATA text(10).\nWRITE source_fields-calmonth TO text."),
                in("end", "dtp LOAD NIGHTLY", "DATA name TYPE string.\nname = p_r_request->get_dtp( )."),
                new Case(
                        "dtp LOAD NIGHTLY",
                        FLOW + "end: DATA(request_of_load) = p_r_request. WRITE request_of_load->get_dtp( )."),
                new Case(
                        "source ITEMS.ZFOO ZBAR",
                        FLOW + "end: DATA(ranges) = p_r_request->get_th_range( ).\n---\n"
                                + "{kind: dtp, name: LOAD, transformation: FLOW, filter: {ZFOO: [A]}}"),
                new Case("source ITEMS.ZFOO ZBAR", exit("LOOP AT i_t_fields. ENDLOOP.")),
                in("end", "store 0VENDOR.ZCITY TOWN", """
                        DATA city TYPE string.
                        CALL FUNCTION 'RSAU_READ_MASTER_DATA' EXPORTING i_iobjnm = '0VENDOR' i_chavl = 'A' i_attrnm = 'ZCITY' IMPORTING e_attrval = city."""),
                in("end", "store PLANS.TOTAL BUDGET", """
                        DATA: fields TYPE rsdri_th_sfc, figures TYPE rsdri_th_sfk, first VALUE 'X'.
                        CALL FUNCTION 'RSDRI_INFOPROV_READ' EXPORTING i_infoprov = 'PLANS' i_th_sfc = fields i_th_sfk = figures CHANGING c_first_call = first."""),
                in(
                        "end",
                        "store OLD ARCHIVE",
                        "DATA n TYPE i.\nSELECT COUNT(*) FROM every INTO n WHERE infoprov = 'OLD'."),
                new Case("source ITEMS.ZFOO ZBAR", filter("DATA name(30) VALUE 'ZFOO'.\nl_t_range-fieldname = name.")),
                new Case(
                        "source ITEMS.ZFOO ZBAR",
                        filter("DATA n TYPE i.\nSELECT SINGLE total FROM plans INTO n WHERE doc = i_fieldnm.")));
    }

    @ParameterizedTest
    @MethodSource
    void refused(Case example) {
        List<ObjectProblem> obstacles = example.renamed().obstacles();

        assertThat(obstacles).hasSize(1);
        CodePart part = CodePart.of(
                        example.model("$1").find(obstacles.getFirst().object()).orElseThrow())
                .getFirst();
        assertThat(obstacles.getFirst().problem().where()).isEqualTo(part.where());
        assertThat(obstacles.getFirst().problem().line())
                .isEqualTo(part.code().lines().count());
    }

    @Test
    void rulesThatEqualNamesImplyStayAsTheyWere() {
        Case plans = new Case("source ITEMS.AMOUNT TOTAL", FLOW.replace("SALES", "PLANS"));

        assertThat(plans.renamed().after().transformation(Name.of("FLOW")).rules())
                .isEqualTo(Map.of(
                        Name.of("AMOUNT"),
                        Rule.direct(Name.of("TOTAL")),
                        Name.of("TOTAL"),
                        Rule.of(new Rule.NoUpdate())));
    }

    @Test
    void aRuleOrPatternOnInfoprovKeepsAMemberFromBeingRenamed() {
        Case union = new Case("store OLD ARCHIVE", FLOW.replace("ITEMS", "EVERY") + """
                rules: {DOC: INFOPROV}
                ---
                {kind: dtp, name: LOAD, transformation: FLOW, filter: {INFOPROV: [{pattern: "O*"}]}}
                """);

        assertThat(union.renamed().obstacles())
                .map(obstacle -> obstacle.problem().where().toString())
                .containsExactly("rules.DOC", "filter.INFOPROV");
    }

    @Test
    void aSelectFromThePackageAndAUnionFollow() {
        Case example = in("end", "store SALES.AMOUNT TOTAL", """
                DATA rows TYPE STANDARD TABLE OF i.
                SELECT «amount|total» FROM @result_package AS p
                  UNION SELECT «amount|total» FROM /bic/asales7 INTO TABLE @rows.""");

        assertThat(example.renamed().obstacles()).isEmpty();
        assertThat(example.renamed().after().transformation(Name.of("FLOW")).routines())
                .isEqualTo(example.model("$2").transformation(Name.of("FLOW")).routines());
    }

    static Stream<Case> namespaces() {
        return Stream.of(
                in("end", "store /CPMB/ACCT /CPMB/NEW", "SELECT COUNT(*) FROM «/b28/pacct|/b28/pnew»."),
                in("end", "store /CPMB/ACCT NEW", "DATA: a TYPE «/B28/PACCT|/BIC/PNEW», b TYPE «/cpmb/acct|new»."),
                in("end", "store PLANS /X/PLANS", "SELECT COUNT(*) FROM «/bic/aplans7|/x/aplans7»."),
                in("end", "store /CPMB/ACCT./CPMB/ID /CPMB/NO", """
                        DATA id TYPE «/b28/oiid|/b28/oino».
                        SELECT SINGLE «/b28/s_id|/b28/s_no» FROM /b28/pacct INTO id WHERE «/cpmb/id|/cpmb/no» = 'A'."""),
                in("end", "store /CPMB/ACCT./X/SIGN SIGN", "SELECT COUNT(*) FROM /cpmb/acct WHERE «/x/sign|sign» = 1."),
                in("end", "store VENDOR.ZCITY /X/CITY", """
                        DATA city TYPE «/bic/oizcity|/x/oicity».
                        SELECT SINGLE «/bic/zcity|/x/city» FROM /bi0/pvendor INTO city."""));
    }

    @ParameterizedTest
    @MethodSource("namespaces")
    void codeFollowsIntoAndOutOfANamespace(Case example) {
        RenamedModel renamed = example.renamed();

        assertThat(renamed.obstacles()).isEmpty();
        assertThat(renamed.after().transformation(Name.of("FLOW")))
                .isEqualTo(example.model("$2").transformation(Name.of("FLOW")));
    }
}
