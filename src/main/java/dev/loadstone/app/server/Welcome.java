package dev.loadstone.app.server;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.SetupFailure;
import dev.loadstone.platform.security.FirstAdmin;
import java.io.PrintWriter;

/** Makes sure that somebody can sign in, and says where and how. */
record Welcome(ServerOptions options, PrintWriter out) {

    void print(FirstAdmin admin, int port) {
        String signIn = admin.isNeeded() || options.resetAdminPassword()
                ? setPassword(admin)
                : "Sign in as before. If the password of admin is lost, start with --reset-admin-password.";
        String host = options.host().contains(":") ? "[" + options.host() + "]" : options.host();
        out.println("Loadstone is ready at http://" + host + ":" + port);
        out.println(signIn);
        out.flush();
    }

    private String setPassword(FirstAdmin admin) {
        String password = options.adminPassword().orElseGet(FirstAdmin::generatePassword);
        try {
            admin.set(password);
        } catch (Refusal refusal) {
            throw new SetupFailure("Cannot use LOADSTONE_ADMIN_PASSWORD", refusal);
        }
        return options.adminPassword().isPresent()
                ? "Sign in as admin with the password in LOADSTONE_ADMIN_PASSWORD."
                : "Sign in as admin with the password " + password + " (shown only this once).";
    }
}
