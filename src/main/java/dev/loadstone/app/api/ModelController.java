package dev.loadstone.app.api;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.catalog.ModelService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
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

    record Activation(List<String> changed) {}

    private final ModelService models;

    ModelController(ModelService models) {
        this.models = models;
    }

    @PutMapping
    @RequiresModeler
    @Operation(summary = "Check and activate the objects of a YAML text, all or none")
    Activation importModel(InputStream yaml) throws IOException {
        return new Activation(models.importYaml(ModelYaml.decode(ModelYaml.take(yaml))).stream()
                .map(definition -> definition.name().toString())
                .distinct()
                .toList());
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
        models.delete(new ObjectId(Words.parse(ObjectKind.class, kind), Name.of(name)));
        return new Activation(List.of(name));
    }
}
