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
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.SourceExplorer;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import jakarta.annotation.security.RolesAllowed;
import java.nio.file.Path;
import java.util.Map;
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
        summarizeSettings();
        preview(declared.origin(), Objects.requireNonNull(file).nameWithoutEnding());
    }

    private void summarizeSettings() {
        String title = "How " + Objects.requireNonNull(file).name() + " is read";
        String summary = declared.summary();
        settings.setSummaryText(summary.isEmpty() ? title : title + ": " + summary);
    }

    private void chooseTable(Name connection, String table) {
        preview(new TableOrigin(connection, table, null, 0, null), table.substring(table.lastIndexOf('.') + 1));
    }

    private Supplier<SourcePreview> reading(SourceDefinition.Origin origin) {
        Map<Name, FieldType> types = form == null ? Map.of() : form.chosenTypes();
        return switch (origin) {
            case FileOrigin chosen -> {
                Path content = Objects.requireNonNull(file).content();
                yield () -> explorer.previewFile(content, chosen, types);
            }
            case TableOrigin table -> () -> explorer.previewTable(table, types);
        };
    }

    private void preview(SourceDefinition.Origin origin, String words) {
        step.setVisible(false);
        work("Reading…", reading(origin), preview -> {
            if (form == null) {
                form = new ProposalForm(preview, ProposedFlow.nameFor(words), this::refreshPreview);
                show(step, form);
            } else {
                form.show(preview);
            }
            step.setVisible(true);
            showSettings(preview);
        });
    }

    /** The form and the buttons stay, since the user is in the middle of editing. */
    private void refreshPreview() {
        ProposalForm proposal = Objects.requireNonNull(form);
        ask(
                reading(proposal.origin()),
                preview -> {
                    proposal.show(preview);
                    showSettings(preview);
                },
                () -> {});
    }

    private void showSettings(SourcePreview preview) {
        if (preview.origin() instanceof FileOrigin proposed && !proposed.equals(declared.origin())) {
            declared.setOrigin(proposed);
            summarizeSettings();
        }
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

    private <T> void work(String doing, Supplier<T> work, Consumer<T> then) {
        ProgressBar progress = new ProgressBar();
        progress.setIndeterminate(true);
        show(status, Layouts.stack(Layouts.muted(doing), progress));
        header.actions();
        step.setEnabled(false);
        ask(work, then, () -> {
            step.setEnabled(true);
            offerActions();
        });
    }

    /** The answer to anything but the last question is dropped. */
    private <T> void ask(Supplier<T> work, Consumer<T> then, Runnable atLast) {
        int asked = ++lastAsked;
        Consumer<Runnable> finish = outcome -> {
            if (asked == lastAsked && isAttached()) {
                show(status, null);
                outcome.run();
                atLast.run();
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
