package dev.loadstone.model.value;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of an object or field. It keeps its spelling, but is compared by its identity: upper case, without a
 * leading {@code 0} or {@code /BIC/}.
 */
public final class Name implements Comparable<Name>, Serializable {
    public static final int MAX_LENGTH = 30;

    private static final String CUSTOMER_PREFIX = "/BIC/";
    private static final Pattern LEGAL = Pattern.compile("(?i)(/BIC/)?[A-Z0-9_]{1," + MAX_LENGTH + "}");

    private final String written;
    private final String id;

    private Name(String written) {
        this.written = written;
        this.id = withoutPrefix(written.toUpperCase(Locale.ROOT));
    }

    /** Takes any text, so that a header, a URL or a draft can be compared with names; see {@link #isLegal}. */
    public static Name of(String text) {
        return new Name(text);
    }

    /** The reverse of {@link #id}, which has already lost its prefix: a zero that is left belongs to it. */
    public static Name ofId(String id) {
        return new Name(id.length() > 1 && id.charAt(0) == '0' ? "0" + id : id);
    }

    public static List<Name> listOf(String... texts) {
        return Arrays.stream(texts).map(Name::of).toList();
    }

    private static String withoutPrefix(String upper) {
        if (upper.startsWith(CUSTOMER_PREFIX)) {
            return upper.substring(CUSTOMER_PREFIX.length());
        }
        return upper.length() > 1 && upper.charAt(0) == '0' ? upper.substring(1) : upper;
    }

    public boolean isLegal() {
        return LEGAL.matcher(written).matches();
    }

    /** The form used in routines and in the API's rows. */
    public String id() {
        return id;
    }

    /** The form used in SQL, still to be quoted. */
    public String lowerCase() {
        return id.toLowerCase(Locale.ROOT);
    }

    @Override
    public int compareTo(Name other) {
        return id.compareTo(other.id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && id.equals(name.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    /** The name as its author spelled it. */
    @Override
    public String toString() {
        return written;
    }
}
