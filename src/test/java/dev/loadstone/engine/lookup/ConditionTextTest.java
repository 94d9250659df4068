package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConditionTextTest {
    private static final Field PLANT = new Field(Name.of("0plant"), FieldType.numc(4));

    @Test
    void aSelectionIsShownInTheFieldsNameAndValues() {
        Selection selection = Selection.of(
                new Selection.Value("7"),
                new Selection.Range("100", null),
                new Selection.Not(new Selection.Wildcard("9*")));
        assertThat(ConditionText.conjuncts(PLANT, selection))
                .containsExactly("(PLANT >= '0100' OR PLANT IN ('0007'))", "NOT (PLANT LIKE '9*')");
        assertThat(ConditionText.conjuncts(PLANT, Selection.of())).isEmpty();
    }

    @Test
    void aQuerysConditionHasNoAliasesOrCasts() {
        Criterion comparison = new Criterion.Comparison(
                new Term.Column(0, PLANT), Criterion.Relation.NE, new Term.Constant(PLANT.type(), "0001"));
        assertThat(ConditionText.of(new Criterion.All(List.of(Criterion.always(), comparison))))
                .isEqualTo("PLANT <> '0001'");
        assertThat(ConditionText.of(Criterion.always())).isEmpty();
    }
}
