package constructors

import org.apache.flink.configuration.Configuration

object NoStreams {
  def tags(settings: Configuration): Iterable[Tagged] =
    settings.keySet.toArray.toList.map(key => Tagged(key.toString)("setting"))
}
