import { schema as published, type Query } from '@octokit/graphql-schema';
import { buildClientSchema, defaultFieldResolver, graphql } from 'graphql';
import type { GraphQLFieldResolver, GraphQLSchema, IntrospectionQuery } from 'graphql';
import { ok, type Reply } from './api.js';
import { gitFields } from './graphql-git.js';
import { pullRequestNode, repositoryIdentity } from './graphql-pulls.js';
import { QueryError, requireScope, type Node } from './graphql-nodes.js';
import type { State } from './state.js';

export interface GraphqlAnswer {
  data?: Record<string, unknown> | null;
  errors?: { type?: string; message: string; path?: readonly (string | number)[] }[];
}

let schema: GraphQLSchema | undefined;

/** GitHub's real schema, built once. */
export function loadSchema(): GraphQLSchema {
  return (schema ??= buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true }));
}

export async function answerQuery(state: State, body: unknown): Promise<Reply<GraphqlAnswer>> {
  const { query = '', variables } = body as { query?: string; variables?: Record<string, unknown> };
  const { data, errors } = await graphql({
    schema: loadSchema(),
    source: query,
    variableValues: variables,
    rootValue: root(state),
    fieldResolver: servedField,
  });
  return ok({
    data,
    errors: errors?.map(({ message, path, originalError }) => ({
      type: originalError instanceof QueryError ? originalError.type : undefined,
      path,
      message,
    })),
  });
}

/** A field that the stand-in lacks is an error, since a null would pass for GitHub's answer. */
const servedField: GraphQLFieldResolver<object, unknown> = (source, args, context, info) => {
  if (!(info.fieldName in source)) {
    throw new Error(`The stand-in does not serve ${info.parentType.name}.${info.fieldName}.`);
  }
  return defaultFieldResolver(source, args, context, info);
};

function root(state: State): Node<Query> {
  return {
    viewer: { login: state.settings.viewer },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      if (`${owner}/${name}` !== state.fullName) {
        throw new QueryError(
          'NOT_FOUND',
          `Could not resolve to a Repository with the name '${owner}/${name}'.`,
        );
      }
      return {
        ...repositoryIdentity(state),
        ...gitFields(state),
        pullRequest: ({ number }: { number: number }) => {
          requireScope(state, 'pull-requests');
          const pull = state.pulls[number - 1];
          if (pull) return pullRequestNode(state, pull);
          throw new QueryError(
            'NOT_FOUND',
            `Could not resolve to a PullRequest with the number of ${number}.`,
          );
        },
      };
    },
  };
}
