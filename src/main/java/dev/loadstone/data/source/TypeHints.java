package dev.loadstone.data.source;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What decides the type of a previewed column, apart from its values.
 *
 * @param chosen the user's types, by field
 * @param known the type in which a field of a name matches what is stored already
 */
public record TypeHints(Map<Name, FieldType> chosen, Function<Name, Optional<FieldType>> known) {
    public static final TypeHints NONE = new TypeHints(Map.of(), name -> Optional.empty());

    /** The usual type is the one that the values would get if they were no identifiers. */
    public FieldType typeOf(Name column, Identifiers values, FieldType usual) {
        FieldType type = chosen.get(column);
        return type != null
                ? type
                : values.type(column, usual, known.apply(column).orElse(null));
    }
}
