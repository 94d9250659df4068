package dev.loadstone.model.value;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The spelling of enum constants in the model, the API and tables: {@code WRITE_OPTIMIZED} is {@code write-optimized}. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> of(constant).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new InvalidValue(
                        word,
                        "is not one of " + constants.stream().map(Words::of).collect(Collectors.joining(", "))));
    }
}
