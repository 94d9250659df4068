package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the editor says about stored rows before it changes or deletes their objects. */
class FilledObjectsTest extends DesignerTest implements WarehouseCalls {
    private static final String STORE =
            "{kind: store, name: $OUT, type: write-optimized, fields: {A: int, B: 'char(9)'}}";

    @Override
    public TestApi admin() {
        return api(Role.ADMIN);
    }

    @BeforeEach
    void loadOneRowAndStackAnother() {
        given(
                "{kind: source, name: $IN, file: {}, fields: {A: 'char(3)', B: 'char(9)'}}",
                STORE,
                "{kind: transformation, name: $T, source: $IN, target: $OUT}",
                "{kind: dtp, name: $D, transformation: $T, errors: {handling: stack}}");
        stage("$IN", "A,B", "1,too long", "x,wrong");
        load("$D");
    }

    @Test
    void aChangeThatTheStoredRowsRefuseCannotBeConfirmed() {
        othersDraft(STORE.replace("char(9)", "char(3)"));
        edit(ObjectKind.STORE, "$OUT");

        click("Activate");

        assertThat(text()).contains("This cannot be activated", "too long");
        assertThat(isOffered("Activate")).isFalse();
        click("Cancel");
        assertThat(isOffered("Activate")).isFalse();
    }

    @Test
    void theRowsOnViewGetTheFieldThatIsActivated() {
        edit(ObjectKind.STORE, "$OUT");
        click("Add a field");
        enter("Field name", "C");
        selectTab("Rows");
        int columns = _get(Grid.class).getColumns().size();

        click("Activate");
        click("Activate");

        assertThat(_get(Grid.class).getColumns().size()).isEqualTo(columns + 1);
    }

    @Test
    void deletingADtpTellsOfItsErrorStack() {
        edit(ObjectKind.DTP, "$D");

        choose("Delete");

        assertThat(text()).contains(own("The error stack of $D holds 1 row"));
    }
}
