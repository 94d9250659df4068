/** What all calls of the API share: sign-in, paging, limits on bodies, and refusals as problem replies. */
package dev.loadstone.app.api.http;
