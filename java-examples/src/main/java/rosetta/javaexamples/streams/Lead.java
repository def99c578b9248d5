package rosetta.javaexamples.streams;

import rosetta.javaexamples.basics.Click;

/** A click and a purchase by one user, with the time of each. */
public record Lead(String user, String url, long clicked, String item, long bought) {
  static Lead of(Click click, Purchase purchase) {
    return new Lead(
        click.user(), click.url(), click.timestamp(), purchase.item(), purchase.timestamp());
  }
}
