package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Refusal;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/** One object of an export, as it was written. Keys that this release does not know are kept. */
public record DocumentText(ObjectId id, String text) {
    /** An export has no limit of size, unlike an import. */
    public static List<DocumentText> allOf(String export) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        List<DocumentText> documents = new ArrayList<>();
        // Marks count code points, and a string counts UTF-16 units.
        int mark = 0;
        int end = 0;
        try {
            for (Node root : new Yaml(options).composeAll(new StringReader(export))) {
                int start = export.offsetByCodePoints(end, root.getStartMark().getIndex() - mark);
                mark = root.getEndMark().getIndex();
                end = export.offsetByCodePoints(
                        start, mark - root.getStartMark().getIndex());
                documents.add(new DocumentText(idOf(root), export.substring(start, end)));
            }
        } catch (YAMLException fault) {
            throw new Refusal("The server sent a model that is not valid YAML");
        }
        return documents;
    }

    private static ObjectId idOf(Node root) {
        YamlItem document = YamlItem.document(root, new ArrayList<>());
        return DefinitionReader.kindOf(document)
                .filter(kind -> document.objectName().isLegal())
                .map(kind -> new ObjectId(kind, document.objectName()))
                .orElseThrow(() -> new Refusal("The server sent a document without a kind and a name"));
    }
}
