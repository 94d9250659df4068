package dev.loadstone.model.value;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of an object or field. It keeps its spelling, but is compared by its identity: upper case, without a
 * leading {@code 0} or {@code /BIC/}. Any other namespace, such as {@code /CPMB/}, is part of the identity.
 */
public final class Name implements Comparable<Name>, Serializable {
    public static final int MAX_LENGTH = 30;

    /** What a legal name consists of, for messages. */
    public static final String RULE =
            "letters, digits and _, at most " + MAX_LENGTH + ", after an optional /NAMESPACE/";

    private static final String CUSTOMER_PREFIX = "/BIC/";
    private static final Pattern LEGAL = Pattern.compile(
            "(?i)(/BIC/)?[A-Z0-9_]{1," + MAX_LENGTH + "}|(?=.{0," + MAX_LENGTH + "}$)/(?!BI0/)[A-Z0-9_]+/[A-Z0-9_]+");
    private static final Pattern IN_PATH = Pattern.compile("~(\\w+)~(\\w+)");

    // BW generates the tables and fields of its planning objects into a namespace of their own.
    private static final String PLANNING = "/CPMB/";
    private static final String PLANNING_GENERATED = "/B28/";
    private static final String PLANNING_FIELD = PLANNING_GENERATED + "S_";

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

    /** The reverse of {@link #inPath}; takes any other spelling too. */
    public static Name ofPath(String segment) {
        Matcher parts = IN_PATH.matcher(segment);
        return new Name(parts.matches() ? "/" + parts.group(1) + "/" + parts.group(2) : segment);
    }

    /** The {@link #namespace} of the objects whose tables and types BW generates into the given one. */
    public static String namespaceGeneratedInto(String generated) {
        return switch (generated) {
            case CUSTOMER_PREFIX, "/BI0/" -> "";
            case PLANNING_GENERATED -> PLANNING;
            default -> generated;
        };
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
        } else if (upper.startsWith(PLANNING_FIELD)) {
            return PLANNING + upper.substring(PLANNING_FIELD.length());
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

    public boolean hasCustomerPrefix() {
        return written.toUpperCase(Locale.ROOT).startsWith(CUSTOMER_PREFIX);
    }

    /** With its slashes, or empty. */
    public String namespace() {
        return id.startsWith("/") ? id.substring(0, id.indexOf('/', 1) + 1) : "";
    }

    public boolean hasNamespace() {
        return !namespace().isEmpty();
    }

    /** The identity without its namespace. */
    public String local() {
        return id.substring(namespace().length());
    }

    /** The namespaces in which BW may have generated the tables and types of this name, the usual one first. */
    public List<String> generatedNamespaces() {
        if (!hasNamespace()) {
            return written.startsWith("0") ? List.of("/BI0/", CUSTOMER_PREFIX) : List.of(CUSTOMER_PREFIX, "/BI0/");
        }
        return namespace().equals(PLANNING) ? List.of(PLANNING_GENERATED, PLANNING) : List.of(namespace());
    }

    /** The form used in URLs, where a slash cannot stand. A zero at its start is guarded by another. */
    public String inPath() {
        return ofId(id).written.replace('/', '~');
    }

    /** As a report's SQL writes the view or column. */
    public String inReports() {
        return hasNamespace() ? '"' + lowerCase() + '"' : lowerCase();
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
