package dev.loadstone.testing;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Uses the screens of any server, as a person would. */
public interface BrowserCalls {

    BrowserWindow window();

    String baseUrl();

    default Page page() {
        return window().page();
    }

    /** Sends the form, whatever comes of it. */
    default void signIn(String user, String password) {
        open("login");
        page().fill("input[name=username]", user);
        page().fill("input[name=password]", password);
        button("Sign in").click();
    }

    default void awaitSignedIn() {
        page().locator(".shell").waitFor();
        awaitServer();
    }

    default void open(String path) {
        page().navigate(baseUrl() + "/" + path);
        awaitServer();
    }

    /** The last button of that name, which is the dialog's if one is open. */
    default Locator button(String name) {
        return byRole(AriaRole.BUTTON, name).last();
    }

    default Locator byRole(AriaRole role, String name) {
        return page().getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    default void click(String button) {
        button(button).click();
        awaitServer();
    }

    /** Waits until the server has answered all that the page has sent. */
    default void awaitServer() {
        page().waitForFunction("""
                () => {
                  const clients = Object.values(window.Vaadin?.Flow?.clients ?? {});
                  return clients.length > 1 && clients.every(client => !client.isActive());
                }""");
    }

    default void screenshot(String name) {
        window().screenshot(name);
    }
}
