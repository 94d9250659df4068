package dev.loadstone.app.ui.chain;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.GridKt;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.tabs.TabSheet;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.flow.FlowGraph;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.retention.Retention;
import dev.loadstone.service.load.retention.RetentionSettings;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.ScreenTest;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ChainScreensTest extends ScreenTest implements WarehouseCalls {
    private final String prefix = unique("");

    @Override
    public TestApi admin() {
        return api(Role.ADMIN);
    }

    @Override
    public String own(String text) {
        return text.replace("$", prefix);
    }

    @BeforeEach
    void defineTwoLoadsInARow() {
        model(
                "{kind: source, name: $IN, file: {}, fields: {V: char(9)}}",
                "{kind: store, name: $A, type: write-optimized, fields: {V: char(2)}}",
                "{kind: store, name: $B, type: write-optimized, fields: {V: char(9)}}",
                "{kind: transformation, name: $A, source: $IN, target: $A}",
                "{kind: transformation, name: $B, source: $A, target: $B}",
                "{kind: dtp, name: $A, transformation: $A}",
                "{kind: dtp, name: $B, transformation: $B}",
                "{kind: chain, name: $C, loads: [$B, $A]}");
    }

    @Test
    void supportWatchesARunFailAndRestartsItWhileAViewerOnlyWatches() {
        stage("$IN", "V", "secret");
        signInAs(Role.SUPPORT);
        open(own("chains/$C"));
        click("Run now");
        eventually(() -> assertThat(text()).contains("Failed", "Skipped", own("It waits for $A")));

        signInAs(Role.VIEWER);
        open(own("chains/$C"));
        assertThat(text()).contains("Failed").doesNotContain("secret");
        assertThat(buttons(_get(ChainView.class))).isEmpty();

        signInAs(Role.SUPPORT);
        model("{kind: store, name: $A, type: write-optimized, fields: {V: char(9)}}");
        open(own("chains/$C"));
        click("Restart");
        eventually(() -> assertThat(text()).contains("Ready", own("Critical path: $A → $B")));
        assertThat(GridKt._getFormattedRow(_get(_get(EarlierFailures.class), Grid.class), 0)
                        .toString())
                .contains("The load failed at rules.V");
    }

    @Test
    void runNowKeepsItsPlaceAndIsOffWhileTheChainRuns() throws SQLException {
        stage("$IN", "V", "ok");
        open(own("chains/$C"));
        Button run = _get(Button.class, button -> button.withText("Run now"));
        try (Gate gate = Gate.beforeWritesTo(database().address(), own("$A"))) {
            click("Run now");

            assertThat(run.isEnabled()).isFalse();
            assertThat(buttons(run.getParent().orElseThrow())).containsExactly("Edit", "Restart", "Run now");
            click("Cancel");
        }
        assertThat(text()).contains("The run was cancelled");
        assertThat(run.isEnabled()).isTrue();
    }

    @Test
    void aViewersOpenPageLearnsOfARollbackAndOfTheChainsDeletion() {
        stage("$IN", "V", "ok");
        JsonNode run = post("/chains/$C/runs?wait=true", "{}").json();
        signInAs(Role.VIEWER);
        open(own("chains/$C"));
        assertThat(text()).contains("Ready");

        post("/requests/" + run.at("/steps/1/request") + "/rollback", "{}").expect(200);
        eventually(
                () -> assertThat(text()).contains("Incomplete", "Rolled back").doesNotContain("Ready"));

        admin().delete(own("/model/chain/$C")).expect(200);
        eventually(() -> assertThat(text()).contains("This chain is gone"));
    }

    @Test
    void theOpenPageOfAnEarlierRunLearnsOfItsRollbackAlthoughTheChainStaysReady() {
        model("{kind: dtp, name: $B, transformation: $B, mode: full, repeat: add}");
        stage("$IN", "V", "ok");
        JsonNode first = post("/chains/$C/runs?wait=true", "{}").json();
        post("/chains/$C/runs?wait=true", "{}").expect(200);
        open(own("chains/$C/runs/") + first.get("id"));

        post("/requests/" + first.at("/steps/1/request") + "/rollback", "{}").expect(200);

        eventually(() -> assertThat(text()).contains("Its request has been rolled back since."));
        assertThat(get("/chains/$C").get("state").asString()).isEqualTo("ready");
    }

    @Test
    void theEditorShowsTheOrderAndActivatesASchedule() {
        open(own("design/chain/$C"));
        ChainGraph graph = _get(ChainGraph.class);
        ComponentUtil.fireEvent(graph, new FlowGraph.Selected(graph, true, own("dtp/$B")));
        assertThat(text()).contains(own("$B reads $A, which $A writes."));

        _get(TabSheet.class).setSelectedIndex(1);
        _setValue(_get(TextField.class, field -> field.withLabel("Schedule")), "0 2 29 2 *");
        assertThat(text()).contains("-02-29 02:00");
        click("Activate");

        eventually(
                () -> assertThat(get("/chains/$C").get("next-run").asString()).contains("-02-2"));
    }

    @Test
    void anAdminSetsTheRetention(@Autowired Retention retention) {
        open("retention");
        IntegerField packages = _get(IntegerField.class, field -> field.withLabel("Package detail"));
        _setValue(packages, 0);
        click("Save");
        assertThat(text()).contains("from 1 to");

        _setValue(packages, 9_000);
        click("Save");

        assertThat(retention.settings()).isEqualTo(new RetentionSettings(9_000, null, null));
    }
}
