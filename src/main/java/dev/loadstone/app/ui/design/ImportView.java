package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.streams.UploadHandler;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.ActivationForecast;
import dev.loadstone.service.catalog.ChangeForecast;
import dev.loadstone.service.catalog.EditConflict;
import dev.loadstone.service.catalog.ImportPreview;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.ObjectChange;
import jakarta.annotation.security.RolesAllowed;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Shows what a YAML file would change before it is activated. */
@Route(value = DesignPaths.IMPORT, layout = MainLayout.class)
@RolesAllowed("MODELER")
@PageTitle("Import · Loadstone")
public class ImportView extends Screen {
    private static final int MOST_OPENED = 5;

    private final ModelService models;
    private final ChangeForecast forecast;
    private final Div result = Layouts.stack();
    private final PageHeader header = new PageHeader(
                    "Import", "Nothing changes until you activate. Objects that the file lacks stay as they are.")
            .under("Objects", ObjectsView.class);

    ImportView(ModelService models, ChangeForecast forecast) {
        this.forecast = forecast;
        this.models = models;
        Upload upload = new Upload();
        upload.setUploadHandler((UploadHandler) event -> {
            byte[] bytes = ModelYaml.take(event.getInputStream());
            Background.access(event.getUI(), () -> {
                upload.clearFileList();
                receive(event.getFileName(), bytes);
            });
        });
        upload.setMaxFiles(1);
        upload.setUploadButton(new Button("Choose a YAML file"));
        upload.setDropLabel(new Span("or drop it here"));
        scrollAsWhole();
        add(header, upload, result);
    }

    void receive(String fileName, byte[] bytes) {
        result.removeAll();
        header.actions();
        try {
            preview(fileName, ModelYaml.decode(bytes));
        } catch (RuntimeException refused) {
            result.add(new Callout(
                    Tone.NEGATIVE, fileName + ": " + Failure.of(refused).message()));
        }
    }

    private void preview(String fileName, String yaml) {
        ImportPreview preview = models.preview(yaml);
        List<ObjectChange> changes =
                preview.objects().stream().filter(ObjectChange::isChange).toList();
        long added = changes.stream().filter(ObjectChange::isNew).count();
        String counts = "%s: %d new, %d changed, %d unchanged."
                .formatted(
                        fileName,
                        added,
                        changes.size() - added,
                        preview.objects().size() - changes.size());
        ActivationForecast outlook = preview.problems().isEmpty()
                ? forecast.of(changes.stream().map(ObjectChange::definition).toList())
                : ActivationForecast.refused(preview.problems());
        if (outlook.isRefused()) {
            UnorderedList obstacles = new UnorderedList();
            outlook.obstacles().forEach(obstacle -> obstacles.add(new ListItem(obstacle)));
            result.add(new Callout(Tone.NEGATIVE, counts + " It cannot be activated:", obstacles));
        } else {
            result.add(new Callout(Tone.NEUTRAL, counts));
        }
        List<String> cautions = Stream.concat(
                        outlook.consequences().stream(),
                        changes.stream()
                                .flatMap(change ->
                                        preview.draftOf(change.definition().id()).stream())
                                .map(DraftWords::overtaken))
                .toList();
        if (!cautions.isEmpty()) {
            result.add(new Callout(Tone.CAUTION, String.join("\n", cautions)));
        }
        changes.forEach(change -> result.add(details(change, preview, changes.size() <= MOST_OPENED)));
        if (!outlook.isRefused() && !changes.isEmpty()) {
            header.actions(Buttons.primary(
                    "Activate " + Formats.count(changes.size(), "object"), () -> activate(fileName, yaml, preview)));
        }
    }

    private static Details details(ObjectChange change, ImportPreview preview, boolean opened) {
        Definition definition = change.definition();
        Div summary = Layouts.row(
                new Span(Formats.word(definition.kind()) + " " + definition.name()),
                change.isNew()
                        ? new StatusBadge(Tone.POSITIVE, VaadinIcon.PLUS, "New")
                        : new StatusBadge(Tone.CAUTION, VaadinIcon.PENCIL, "Changed"));
        preview.draftOf(definition.id())
                .ifPresent(draft ->
                        summary.add(new StatusBadge(Tone.CAUTION, "Overtakes the draft by " + draft.savedBy())));
        Details details =
                DiffView.folded(summary, () -> new DiffView("Active", change.before(), "In the file", change.after()));
        details.setOpened(opened);
        return details;
    }

    private void activate(String fileName, String yaml, ImportPreview preview) {
        try {
            int changed = models.importYaml(yaml, preview.seen()).size();
            Notices.success("Activated " + Formats.count(changed, "object") + ".");
            UI.getCurrent().navigate(DesignPaths.OBJECTS);
        } catch (EditConflict conflict) {
            receive(fileName, yaml.getBytes(StandardCharsets.UTF_8));
            Notices.failure(conflict.getMessage() + " Look at the differences again.");
        }
    }
}
