package dev.loadstone.model.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.abap.CheckedUse;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelFlowTest {
    private static final Model MODEL = Model.EMPTY.with(ModelYaml.read("""
            {kind: source, name: FILE, file: {}, fields: {DOC: int, QTY: int, MAT: int}}
            ---
            {kind: store, name: PRICES, type: master, key: [MAT], fields: {MAT: int, PRICE: int}}
            ---
            {kind: store, name: SALES, description: Till receipts, type: standard, key: [DOC], fields: {DOC: int, COST: int}}
            ---
            kind: transformation
            name: IN
            source: FILE
            target: SALES
            lookups: {P: {store: PRICES, match: {MAT: MAT}}}
            rules: {COST: {formula: "ABS(QTY)/2 * P.PRICE + STR_LEN('DOC')"}}
            end: |
              * The cost stays as it is.
              DELETE RESULT_PACKAGE WHERE cost = 0.
              SELECT SINGLE price FROM /bic/pprices INTO RESULT_FIELDS-doc.
              MODIFY RESULT_PACKAGE FROM RESULT_FIELDS TRANSPORTING doc WHERE doc = 0.
            ---
            {kind: transformation, name: LOOP, source: SALES, target: SALES}
            ---
            {kind: dtp, name: LOAD, transformation: IN, filter: {MAT: [1]}}
            """));

    private static Stream<String> flat(List<Lineage.Origin> origins, String indent) {
        return origins.stream()
                .flatMap(origin -> Stream.concat(
                        Stream.of(indent + origin.object().name() + " " + origin.where()),
                        flat(origin.inputs(), indent + ">")));
    }

    private static List<String> uses(String holder, String field) {
        return FieldUses.of(MODEL, new CheckedUse(MODEL), Name.of(holder), Name.of(field), Set.of()).stream()
                .map(use -> use.object().name() + " " + use.where())
                .toList();
    }

    @Test
    void lineageFollowsFormulasAndLookupsAndEndsAtACycle() {
        assertThat(flat(Lineage.of(MODEL, new CheckedUse(MODEL), Name.of("SALES"), Name.of("COST")), ""))
                .containsExactly(
                        "IN rules.COST",
                        ">FILE fields.QTY",
                        ">PRICES fields.PRICE",
                        "LOOP rules.COST",
                        ">SALES fields.COST");
    }

    @Test
    void lineageHasProposedRulesAndRoutinesThatSetTheField() {
        assertThat(flat(Lineage.of(MODEL, new CheckedUse(MODEL), Name.of("SALES"), Name.of("DOC")), ""))
                .startsWith("IN rules.DOC", ">FILE fields.DOC", "IN end");
    }

    @Test
    void aFieldIsUsedByRulesLookupsAndFilters() {
        assertThat(uses("FILE", "MAT")).containsExactly("IN lookups.P", "LOAD filter.MAT");
        assertThat(uses("PRICES", "PRICE")).containsExactly("IN rules.COST");
        assertThat(uses("FILE", "DOC")).containsExactly("IN rules.DOC");
    }

    @Test
    void aSelectUsesOnlyTheFieldsThatItReads() {
        Set<ObjectId> selecting = Set.of(MODEL.transformation(Name.of("IN")).id());
        assertThat(FieldUses.of(MODEL, new CheckedUse(MODEL), Name.of("PRICES"), Name.of("PRICE"), selecting))
                .extracting(FieldUses.Use::how)
                .contains("Selected in end");
        assertThat(FieldUses.of(MODEL, new CheckedUse(MODEL), Name.of("PRICES"), Name.of("MAT"), selecting))
                .extracting(use -> use.where().toString())
                .containsExactly("lookups.P");
    }

    @Test
    void searchFindsDescriptionsFieldsAndLinesOfCode() {
        assertThat(ModelSearch.find(MODEL, "TILL"))
                .extracting(hit -> hit.object().name().id())
                .containsExactly("SALES");
        assertThat(ModelSearch.find(MODEL, "cost"))
                .extracting(hit -> hit.where().toString(), ModelSearch.Hit::line)
                .containsExactly(tuple("fields", 0), tuple("end", 1), tuple("end", 2));
    }

    @Test
    void aDraftReadsTheSourceFieldsThatItNamesOutsideComments() {
        Rule.Routine routine = new Rule.Routine("RESULT = source_fields-/bic/zqty. \" SOURCE_FIELDS-doc");

        assertThat(DraftCode.inputsOf(routine)).extracting(RuleInput::id).containsExactly("ZQTY");
    }
}
