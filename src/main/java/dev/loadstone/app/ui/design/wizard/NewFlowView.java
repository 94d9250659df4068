package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.progressbar.ProgressBar;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.design.ObjectsView;
import dev.loadstone.app.ui.design.forms.FileSettings;
import dev.loadstone.app.ui.design.forms.Inputs;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.SourceExplorer;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import jakarta.annotation.security.RolesAllowed;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a modeler from a file or table to its first load. */
@Route(value = DesignPaths.NEW_FLOW, layout = MainLayout.class)
@RolesAllowed("MODELER")
@PageTitle("Load a file or table · Loadstone")
public class NewFlowView extends Screen {
    private final ModelService models;
    private final SourceExplorer explorer;
    private final FlowCreator creator;
    private final Background background;
    private final PageHeader header = new PageHeader(
                    "Load a file or table", "Loadstone proposes a source, a store, a transformation and a DTP.")
            .under("Objects", ObjectsView.class);
    private final Div status = new Div();
    private final FileSettings declared = new FileSettings(new Inputs(false, this::readFile), FileOrigin.DEFAULT);
    private final Details settings = new Details("", declared);
    private final Div step = new Div();
    private @Nullable ChosenFile file;
    private @Nullable ProposalForm form;
    private int lastAsked;

    NewFlowView(
            ModelService models,
            Drafts drafts,
            StagedFiles files,
            Loads loads,
            SourceExplorer explorer,
            Background background) {
        this.models = models;
        this.explorer = explorer;
        this.creator = new FlowCreator(models, drafts, files, loads);
        this.background = background;
        scrollAsWhole();
        add(header, status, settings, step);
        addDetachListener(detach -> dropFile());
        start();
    }

    private void start() {
        dropFile();
        lastAsked++;
        form = null;
        header.actions();
        show(status, null);
        settings.setVisible(false);
        show(
                step,
                new OriginChoice(models.connectionNames(), explorer, background, this::chooseFile, this::chooseTable));
    }

    private void dropFile() {
        if (file != null) {
            file.delete();
            file = null;
        }
    }

    void chooseFile(ChosenFile chosen) {
        dropFile();
        file = chosen;
        declared.setOrigin(FileOrigin.DEFAULT);
        settings.setVisible(true);
        readFile();
    }

    private void readFile() {
        ChosenFile chosen = Objects.requireNonNull(file);
        FileOrigin origin = declared.origin();
        summarizeSettings();
        preview(() -> explorer.previewFile(chosen.content(), origin), chosen.nameWithoutEnding());
    }

    private void summarizeSettings() {
        String title = "How " + Objects.requireNonNull(file).name() + " is read";
        String summary = declared.summary();
        settings.setSummaryText(summary.isEmpty() ? title : title + ": " + summary);
    }

    private void chooseTable(Name connection, String table) {
        preview(() -> explorer.previewTable(connection, table), table.substring(table.lastIndexOf('.') + 1));
    }

    private void preview(Supplier<SourcePreview> reading, String words) {
        show(step, null);
        work("Reading…", reading, preview -> {
            form = form == null
                    ? new ProposalForm(preview, ProposedFlow.nameFor(words), "")
                    : new ProposalForm(preview, form.name(), form.description());
            show(step, form);
            if (preview.origin() instanceof FileOrigin proposed) {
                declared.setOrigin(proposed);
                summarizeSettings();
            }
        });
    }

    private void create(ProposalForm proposal, Function<ProposedFlow, String> nextPath) {
        ProposedFlow flow = proposal.flow();
        ChosenFile chosen = file;
        work(
                "Creating…",
                () -> {
                    creator.create(flow, chosen);
                    return nextPath.apply(flow);
                },
                path -> UI.getCurrent().navigate(path));
    }

    /** The answer to anything but the last question is dropped. */
    private <T> void work(String doing, Supplier<T> work, Consumer<T> then) {
        int asked = ++lastAsked;
        ProgressBar progress = new ProgressBar();
        progress.setIndeterminate(true);
        show(status, Layouts.stack(Layouts.muted(doing), progress));
        header.actions();
        Consumer<Runnable> finish = outcome -> {
            if (asked == lastAsked && isAttached()) {
                show(status, null);
                outcome.run();
                offerActions();
            }
        };
        background.run(
                work,
                result -> finish.accept(() -> then.accept(result)),
                failure -> finish.accept(() -> showFailure(failure)));
    }

    private void showFailure(Failure failure) {
        show(status, new Callout(Tone.NEGATIVE, failure.message()));
        settings.setOpened(true);
    }

    private void offerActions() {
        ProposalForm proposal = form;
        Button back = Buttons.plain("Start again", this::start);
        if (proposal == null || !step.isVisible()) {
            header.actions(back);
        } else {
            header.actions(
                    back,
                    Buttons.plain(
                            "Create",
                            () -> create(
                                    proposal,
                                    flow -> DesignPaths.of(flow.store().id()))),
                    Buttons.primary(
                            "Create and load",
                            () -> create(proposal, flow -> MonitorPaths.request(creator.load(flow)))));
        }
    }

    private static void show(Div slot, @Nullable Component content) {
        slot.removeAll();
        slot.setVisible(content != null);
        if (content != null) {
            slot.add(content);
        }
    }
}
