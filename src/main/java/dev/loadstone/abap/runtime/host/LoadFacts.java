package dev.loadstone.abap.runtime.host;

/**
 * What {@code p_r_request} tells of a load.
 *
 * @param updateMode BW's letter: D for delta, F for full
 */
public record LoadFacts(String dtp, String source, String target, String updateMode) {
    public static final LoadFacts NONE = new LoadFacts("", "", "", "");
}
