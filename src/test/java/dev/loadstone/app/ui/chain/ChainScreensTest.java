package dev.loadstone.app.ui.chain;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.tabs.TabSheet;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.flow.FlowGraph;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.retention.Retention;
import dev.loadstone.service.load.retention.RetentionSettings;
import dev.loadstone.testing.ScreenTest;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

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
