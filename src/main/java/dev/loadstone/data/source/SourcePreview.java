package dev.loadstone.data.source;

import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Map;

/**
 * What the designer proposes for a file or table that has no source yet.
 *
 * @param headers of the columns, one per field
 * @param key a table's primary key; a file declares none
 * @param uniqueFields fields that tell a file's rows apart, which may be chance; empty if none were found
 * @param rows the first ones, as the API shows them
 * @param notes what the modeler should check
 */
public record SourcePreview(
        SourceDefinition.Origin origin,
        List<String> headers,
        List<Field> fields,
        List<Name> key,
        List<Name> uniqueFields,
        List<Map<String, String>> rows,
        List<String> notes) {}
