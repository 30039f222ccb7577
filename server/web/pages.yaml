pages:
  /:
    summary: Open the playground
    description: A page that calls this API, animates its searches and shows this description.
    other_replies: { text/html: The page. }
