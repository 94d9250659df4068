package dev.loadstone.abap.dynamic;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.InvalidValue;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that one statement can name at run time. All workers share it. */
public final class NamedTypes {

    /** Stands for a LENGTH or DECIMALS that the statement does not have. */
    public static final int ABSENT = Integer.MIN_VALUE;

    private static final int NAMES_KEPT = 1000;
    private static final int LONGEST_NAME = 1000;
    private static final Pattern ABSOLUTE =
            Pattern.compile("(?:\\\\(?:CLASS|INTERFACE)=([\\w/]++))?(?:\\\\TYPE=([\\w/-]++))?");

    private final LoadingCache<String, Optional<Type>> known;

    /** The finder gives the complete type of a name, or null. Many threads may call it. */
    public NamedTypes(Function<TypeSpec.Named, @Nullable Type> finder) {
        known = Caffeine.newBuilder()
                .maximumSize(NAMES_KEPT)
                .executor(Runnable::run)
                .build(name -> Optional.ofNullable(
                                RunTimeText.type(relative(name)).tree())
                        .map(finder));
    }

    private static String relative(String name) {
        if (!name.startsWith("\\")) {
            return name;
        }
        Matcher parts = ABSOLUTE.matcher(name);
        if (!parts.matches()) {
            throw AbapException.fatal("The absolute type name " + InvalidValue.quote(name) + " is not supported");
        }
        return Stream.of(parts.group(1), parts.group(2))
                .filter(Objects::nonNull)
                .collect(Collectors.joining("=>"));
    }

    private Optional<Type> find(String name) {
        return name.length() > LONGEST_NAME ? Optional.empty() : known.get(name.toUpperCase(Locale.ROOT));
    }

    /** A new data object of the type, or {@link Cell#NONE}. */
    public Cell sample(String name) {
        return find(name).map(Cell::create).orElse(Cell.NONE);
    }

    /** CASTING takes the length of c, n, p and x from its data object. */
    public Type castType(String name) {
        return name.matches("(?i)[CNPX]")
                ? Generic.valueOf(name.toUpperCase(Locale.ROOT))
                : find(name).orElseThrow(() -> new AbapException(StandardExceptions.UNKNOWN_CAST, unknown(name)));
    }

    private static String unknown(String name) {
        return "There is no complete type " + InvalidValue.quote(name);
    }

    public Type type(String name, int length, int decimals) {
        Type type = find(name).orElseThrow(() -> faulty(unknown(name)));
        if (length == ABSENT && decimals == ABSENT) {
            return type;
        } else if (!name.matches("(?i)[CNPX]") || (decimals != ABSENT && !type.is(Scalar.Kind.P))) {
            throw faulty("The type " + name + " takes no " + (decimals == ABSENT ? "LENGTH" : "DECIMALS"));
        }
        Scalar standard = (Scalar) type;
        int usual = standard.is(Scalar.Kind.P) ? standard.length() / 2 + 1 : standard.length();
        return TypeMaking.sized(
                standard.kind(),
                length == ABSENT ? usual : length,
                decimals == ABSENT ? 0 : decimals,
                StandardExceptions.CREATE_DATA);
    }

    private static AbapException faulty(String reason) {
        return new AbapException(StandardExceptions.CREATE_DATA, reason);
    }
}
