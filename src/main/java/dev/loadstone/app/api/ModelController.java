package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/model")
@Tag(name = "Model")
class ModelController {
    private static final MediaType YAML = new MediaType(MediaType.APPLICATION_YAML, StandardCharsets.UTF_8);

    /** With the drafts of the changed objects. They stay, and are now outdated. */
    record Activation(
            List<String> changed,
            @JsonProperty("outdated-drafts") List<DraftReply> outdatedDrafts) {}

    record DraftReply(
            String kind,
            String name,
            @JsonProperty("saved-by") String savedBy,
            @JsonProperty("saved-at") Instant savedAt) {}

    private final ModelService models;
    private final Drafts drafts;

    ModelController(ModelService models, Drafts drafts) {
        this.models = models;
        this.drafts = drafts;
    }

    @PutMapping
    @RequiresModeler
    @Operation(summary = "Check and activate the objects of a YAML text, all or none")
    Activation importModel(InputStream yaml) throws IOException {
        List<Definition> changed = models.importYaml(ModelYaml.decode(ModelYaml.take(yaml)));
        return new Activation(
                changed.stream()
                        .map(definition -> definition.name().toString())
                        .distinct()
                        .toList(),
                draftsOf(changed.stream().map(Definition::id).toList()));
    }

    @GetMapping
    @Operation(summary = "Export the active model, or the objects with the given names, as YAML")
    ResponseEntity<String> exportModel(@RequestParam(defaultValue = "") List<String> names) {
        return ResponseEntity.ok()
                .contentType(YAML)
                .body(models.export(names.stream().map(Name::of).toList()));
    }

    @DeleteMapping("/{kind}/{name}")
    @RequiresModeler
    @Operation(summary = "Delete an object that nothing uses, with the rows, files or delta that it holds")
    Activation deleteObject(@PathVariable String kind, @PathVariable String name) {
        ObjectId id = new ObjectId(Words.parse(ObjectKind.class, kind), Name.ofPath(name));
        models.delete(id);
        return new Activation(List.of(name), draftsOf(List.of(id)));
    }

    private List<DraftReply> draftsOf(List<ObjectId> objects) {
        return drafts.workspace().drafted().stream()
                .filter(copy -> objects.contains(copy.id()) && copy.isOutdated())
                .flatMap(copy -> Stream.ofNullable(copy.draft()))
                .map(draft -> new DraftReply(
                        Words.of(draft.definition().kind()),
                        draft.definition().name().toString(),
                        draft.savedBy(),
                        draft.savedAt()))
                .toList();
    }
}
