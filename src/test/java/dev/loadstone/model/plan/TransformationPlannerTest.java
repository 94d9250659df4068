package dev.loadstone.model.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import org.junit.jupiter.api.Test;

class TransformationPlannerTest {
    private static final String OBJECTS = """
            kind: source
            name: IN
            file: {}
            fields: {K: int, DAY: date, AMOUNT: "dec(9,2)", NAME: char(9)}
            ---
            kind: store
            name: MAT
            type: master
            key: [K]
            fields: {K: int, GRP: char(4), PRICE: "dec(9,2)", UNUSED: int}
            ---
            kind: store
            name: OUT
            type: standard
            key: [K]
            fields: {K: int, AMOUNT: "dec(9,2)", GRP: char(4), NOTE: char(3)}
            ---
            kind: transformation
            name: T
            source: IN
            target: OUT
            """;

    private static PlanOutcome plan(String parts) {
        Model model = Model.EMPTY.with(ModelYaml.read(OBJECTS + parts));
        return TransformationPlanner.plan(model, model.transformation(Name.of("T")));
    }

    @Test
    void fieldsOfTheSameNameGetDirectRulesAndTheOthersAreKept() {
        TransformationPlan plan = plan("").orRefuse();

        assertThat(plan.definition().rules()).containsOnlyKeys(Name.listOf("K", "AMOUNT"));
        assertThat(plan.updates())
                .containsExactly(
                        FieldUpdate.OVERWRITE,
                        FieldUpdate.OVERWRITE,
                        FieldUpdate.KEEP_UNLESS_SET,
                        FieldUpdate.KEEP_UNLESS_SET,
                        FieldUpdate.OVERWRITE);
    }

    @Test
    void aLookupFetchesOnlyTheFieldsThatAreUsed() {
        TransformationPlan plan = plan("""
                lookups: {M: {store: MAT, match: {K: K}}}
                rules: {GRP: {lookup: M.GRP}, AMOUNT: {formula: "AMOUNT * m.price"}}
                """).orRefuse();

        assertThat(Field.names(FormulaInputs.narrowed(plan).lookups().get(0).fields()))
                .isEqualTo(Name.listOf("GRP", "PRICE"));
    }

    @Test
    void everyFaultIsReportedOnceAndUsingAFaultyLookupIsNone() {
        PlanOutcome planning = plan("""
                lookups: {M: {store: MAR, match: {K: K}}}
                rules:
                  GRP: {lookup: M.GRP}
                  AMOUNT: DAY
                  NOTE: {constant: long}
                  K: {field: K, aggregation: sum}
                groups: {A: {}, B: {NOTES: NAME}}
                """);

        assertThat(planning.problems())
                .extracting(problem -> problem.where().toString())
                .containsExactlyInAnyOrder("lookups.M", "rules.AMOUNT", "rules.NOTE", "rules.K", "groups.B.NOTES");
        assertThat(planning.problems().get(0).message()).contains("Did you mean MAT?");
    }

    @Test
    void groupsMustAgreeOnAnAggregation() {
        PlanOutcome planning = plan("groups: {A: {AMOUNT: {field: AMOUNT, aggregation: sum}}, B: {}}");

        assertThat(planning.problems()).singleElement().asString().contains("same aggregation");
    }

    @Test
    void timeDependentMasterDataTakesNoAggregation() {
        Model model = Model.EMPTY.with(ModelYaml.read("""
                {kind: source, name: IN, file: {}, fields: {K: int, PAY: int}}
                ---
                {kind: store, name: STAFF, type: master, key: [K], time-dependent: [PAY], fields: {K: int, PAY: int}}
                ---
                {kind: transformation, name: T, source: IN, target: STAFF, rules: {PAY: {field: PAY, aggregation: sum}}}
                """));

        assertThat(TransformationPlanner.plan(model, model.transformation(Name.of("T")))
                        .problems())
                .singleElement()
                .asString()
                .contains("always overwritten");
    }

    @Test
    void anExpertRoutineStandsAlone() {
        assertThat(plan("expert: CLEAR RESULT_PACKAGE.").orRefuse().groups()).isEmpty();
        assertThat(plan("expert: CLEAR RESULT_PACKAGE.\nrules: {K: K}").problems())
                .extracting(problem -> problem.where().toString())
                .containsExactly("expert");
    }
}
