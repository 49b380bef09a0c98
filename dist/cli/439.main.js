"use strict";exports.id=439;exports.ids=[439,154];exports.modules={9439:(e,t,n)=>{n.r(t);n.d(t,{init:()=>init});var r=n(3024);var s=n(6760);var a=n(4661);var o=n(6107);var i=n(3449);var u=n(3183);var c=n(9430);var l=n(4031);var p=n(7496);var f=n(5064);var d=n(4296);var h=n(3323);function actionLocation(e){if(e===undefined){const e=ownRepository();return e&&`${e}@v${h.x}`}if(/^\w[\w-]*(?:\/[\w.-]+)+@\w[\w./+-]*$/.test(e))return e;throw new d.z(`\`--uses\` must be OWNER/REPO@REF, such as my-org/planvet@main, not ${(0,i.aY)(e)}.`)}function ownRepository(){const e=(0,s.resolve)((0,r.realpathSync)(process.argv[1]??"."),"../../../package.json");if(!(0,r.existsSync)(e))return undefined;const{name:t,repository:n}=JSON.parse((0,r.readFileSync)(e,"utf8"));const a=typeof n==="string"?n:n?.url;return t?.includes("planvet")?/([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(a??"")?.[1]:undefined}var m=n(9618);const w="planvet.schema.json";const y={gsd:{rule:"plan/too-many-tasks: { max: 4 }"},kelar:{rule:"kelar/too-many-files: { max: 3 }"},phased:{key:"agents: [release-manager]",rule:"phased/code-in-plan: off"},gan:{rule:"gan/retry-budget: { max: 5 }"}};function starterConfig(e,t,n){const r=(e.length>0?e:["gsd"]).flatMap(e=>y[e]??[]);const s=n?.replace(/^([^/]+\/[^/@]+)([^@]*)@(.*)/,"https://raw.githubusercontent.com/$1/$3$2");return[...s?[`# yaml-language-server: $schema=${s}/${w}`]:[],"# A pull request is judged by the config on its base branch. `planvet explain` lists the rules.","",`preset: ${t} # recommended or strict`,"fail-on: blocker # blocker, major, minor or never","gate: introduced # or all, to count the findings that were already there","","# ignore: [examples]","# include: [design/*.md]",...r.flatMap(({key:e})=>e?`# ${e}`:[]),"# rules:",...r.map(({rule:e})=>`#   ${e}`),""].join("\n")}var g=n(8154);const v="OWNER/planvet@REF";const review=e=>`name: planvet

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write # the comment
  checks: write # the annotations

concurrency:
  group: planvet-$\{{ github.event.pull_request.number || github.ref }}

jobs:
  planvet:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${e}
`;const repair=e=>`name: planvet repair

on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of a pull request to repair. Leave it empty to repair the branch.
        type: string
      unsafe:
        description: Also apply the fixes that choose for the author.
        type: boolean
        default: false
  # To repair the default branch every Monday as well:
  # schedule:
  #   - cron: '17 6 * * 1'

permissions:
  contents: write # the repair branch
  pull-requests: write # the repair pull request

concurrency:
  group: planvet-repair-$\{{ inputs.pull-request || github.ref }}

jobs:
  repair:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${e}
        with:
          repair: true
          pull-request: $\{{ inputs.pull-request }}
          unsafe: $\{{ inputs.unsafe }}
          check-run: false
`;const bot=e=>`name: planvet bot

on:
  issue_comment:
    types: [created]

permissions:
  contents: write # the branch of /planvet repair
  pull-requests: write # reactions, answers and the repair pull request
  checks: write # the annotations of /planvet review

# There is no concurrency group, since a new comment would cancel a command that is waiting.
jobs:
  bot:
    # This only saves starting a runner. planvet itself checks that the commenter has write access.
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/planvet')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${e}
`;const workflowsUsing=e=>({"planvet.yml":review(e),"planvet-repair.yml":repair(e),"planvet-bot.yml":bot(e)});const b=["Require the status check `planvet`, once it has passed on a pull request: Settings > Rules > Rulesets.",'For repairs, turn on "Allow GitHub Actions to create and approve pull requests": Settings > Actions > General.'];async function init(e){(0,m.tz)(e,"init","terminal");const{directory:t}=e;const n=actionLocation(e.uses);const o=await (0,m.yi)(e);const u=await (0,g.survey)(e,o);const f=Object.entries(workflowsUsing(n??v));const d=[...f.map(([e,t])=>({path:`.github/workflows/${e}`,text:t})),{path:a.tF,text:starterConfig(u.map(({format:e})=>e.id),o.preset,n)}].map(e=>({...e,existing:existingName(t,e.path)}));const h=d.filter(({existing:e})=>!e);(0,c.x)(t,h.map(({path:e,text:t})=>({path:e,text:t,from:undefined,formerText:""})));const w=d.map(({path:e,existing:n=e})=>(0,s.join)(t,n)).filter(e=>(0,r.lstatSync)(e).isFile()&&(0,r.readFileSync)(e,"utf8").includes(`uses: ${v}`)).map(e=>(0,s.basename)(e));const y=[...w.length>0?[`Replace ${v} in ${(0,i.p_)(w)} with your copy of planvet on GitHub, and a tag or commit of it.
     They cannot run until you do. Or delete them, and run init again with --uses.`]:[],...h.length>0?["Commit the new files, and merge them into the default branch."]:[],...b];const $=(0,p.m)([[describe(u)],d.map(({path:e,existing:t})=>t?`Kept  ${t}, which was already there`:`Wrote ${e}`),(await warnings(t,u,o)).map(e=>m.M8.yellow(`Warning: ${(0,l.g$)(e)}`)),[m.M8.bold("Next"),...y.map((e,t)=>`  ${t+1}. ${e}`)]]);return{output:$,status:0}}const existingName=(e,t)=>[t,t.replace(/yml$/,"yaml")].find(t=>(0,r.lstatSync)((0,s.join)(e,t),{throwIfNoEntry:false}));function describe(e){if(e.length===0)return"Found no plans yet. Pull requests that have none pass at once.";const nameOf=e=>e==="phased"?e:e.toUpperCase();return`Found ${(0,i.p_)(e.map(({format:e,plans:t})=>t>0?(0,i.U9)(t,`${nameOf(e.id)} plan`):`${nameOf(e.id)} files without a current plan`))}.`}async function warnings(e,t,n){if(!(0,r.existsSync)((0,s.join)(e,".git"))){return["This is not the root of a git repository, and GitHub reads .github/ only there."]}const listIgnored=(...t)=>(0,f.Xq)(e,["ls-files","-z","--ignored","--exclude-standard",...t]);const a=(await Promise.all([listIgnored("--others","--directory"),listIgnored("--cached")])).flat();const c=t.flatMap(e=>e.documents);const hidesPlans=e=>c.some(t=>(0,o.UO)(t,e.replace(/\/$/,"")))||e.endsWith("/")&&u.h.some(t=>t.resembles&&t.mayHold(`${e}plan.md`,n));const l=a.filter(hidesPlans);return l.length>0?[`git's ignore patterns cover ${(0,i.p_)(l,"and",2)}. Plans that are not committed cannot be reviewed in a pull request.`]:[]}},8154:(e,t,n)=>{n.r(t);n.d(t,{survey:()=>survey});var r=n(2091);var s=n(3183);var a=n(5098);var o=n(9618);async function survey(e,t){const n=new Set(o.y0.map(({id:e})=>e));const i={settings:t,rules:n,touched:undefined,removed:new Set};const u=await (0,a.oC)(s.h,await r.F.of((0,o.cn)(e)),i);return s.h.flatMap(e=>{const t=u.filter(t=>t.format===e);const n=t.flatMap(a.wG);const r=t.flatMap(({model:t})=>e.outlines(t)).length;return t.length>0?{format:e,plans:r,documents:n}:[]})}},9430:(e,t,n)=>{n.d(t,{x:()=>writeRepair});var r=n(7598);var s=n.n(r);var a=n(3024);var o=n.n(a);var i=n(6760);var u=n.n(i);var c=n(4296);var l=n(6107);var p=n(3449);function writeRepair(e,t){const n=new Set(t.flatMap(({from:e,path:t})=>e===undefined||e===t?[]:e));for(const r of t)refuseSurprises(e,r,n);const s=new Map;const o=[];const u=[];let f="";try{for(const{path:n,from:u,text:c}of t){f=n;if((0,a.mkdirSync)((0,i.dirname)((0,i.join)(e,n)),{recursive:true}))o.push((0,l.jt)(n));if(c===undefined)continue;const t=(0,i.join)(e,(0,l.jt)(n),`.planvet-${(0,r.randomUUID)()}.tmp`);const p=u===undefined?undefined:(0,a.lstatSync)((0,i.join)(e,u)).mode;s.set(n,t);(0,a.writeFileSync)(t,c,{flag:"wx",mode:p,flush:true});if(p!==undefined)(0,a.chmodSync)(t,p)}for(const n of t){const{path:t,from:r}=n;f=t;if(isOccupied(e,n))throw new Error("it already exists");if(r!==undefined&&r!==t)(0,a.renameSync)((0,i.join)(e,r),(0,i.join)(e,t));const o=s.get(t);if(o)(0,a.renameSync)(o,(0,i.join)(e,t));u.push((0,p.aY)(t))}}catch(i){for(const e of s.values())if((0,a.existsSync)(e))(0,a.rmSync)(e);for(const t of o)removeIfEmpty(e,t);const{code:t,message:n}=i;const r=u.length===0?"Nothing was changed.":`Only ${(0,p.p_)(u)} ${u.length>1?"were":"was"} written, and no file is half-written. Run it again for the rest.`;throw new c.z(`Could not write ${(0,p.aY)(f)} (${t??n}). ${r}`)}for(const t of n)removeIfEmpty(e,(0,l.jt)(t))}const statsOf=(e,t)=>(0,a.lstatSync)((0,i.join)(e,t),{throwIfNoEntry:false});function isOccupied(e,{path:t,from:n}){const r=n===t?undefined:statsOf(e,t);if(!r)return false;return n?.toLowerCase()!==t.toLowerCase()||r.ino!==statsOf(e,n)?.ino}function refuseSurprises(e,t,n){const{path:r,from:s,text:o,formerText:u}=t;const refuse=(e,t)=>{throw new c.z(`${(0,p.aY)(e)} ${t}, so nothing was written.`)};for(const t of[r,s??r]){for(let n=t;n!=="";n=(0,l.jt)(n)){if(statsOf(e,n)?.isSymbolicLink())refuse(n,"is a symlink")}}if(!n.has(r)&&isOccupied(e,t))refuse(r,"already exists");if(s===undefined)return;const f=statsOf(e,s)?.isFile()&&(o===undefined||(0,a.readFileSync)((0,i.join)(e,s)).equals(Buffer.from(u)));if(!f)refuse(s,"changed during the repair")}function removeIfEmpty(e,t){const n=(0,i.join)(e,t);if(t===""||!statsOf(e,t)||(0,a.readdirSync)(n).length>0)return;(0,a.rmdirSync)(n);removeIfEmpty(e,(0,l.jt)(t))}}};